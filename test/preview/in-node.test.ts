// What other tests rely on in the harness that runs the add-in in Node.
import { useNode } from "../support/in-node";

const open = useNode();

test("time moves only when asked, and idle takes no more than the traffic and its quiet time", async () => {
  const preview = await open("latency=200", { date: Date.UTC(2040, 5, 1) });
  const { window } = preview;
  const [began, fired] = [window.Date.now(), []];
  window.setTimeout(() => fired.push(window.Date.now() - began), 1000);
  void window.Excel.run((context) => context.sync(context.workbook.load("readOnly")));
  await preview.idle();
  expect([fired, window.Date.now() - began < 300]).toEqual([[], true]);
  await preview.skip(1000);
  expect(fired).toEqual([1000]);
  await preview.call("user.type", "Sheet1", "A1", "1/2");
  expect(preview.displayed("A1")).toBe("2040-01-02");
});

test("an uncaught error and a request for an unknown file are problems, and a closed pane's timers are gone", async () => {
  const preview = await open();
  const failIn = (delay, message) =>
    preview.window.setTimeout(() => {
      throw new Error(message);
    }, delay);
  failIn(0, "in a timer");
  failIn(5000, "after closing");
  preview.pane.body.onclick = () => {
    throw new Error("in a handler");
  };
  preview.pane.body.click();
  preview.pane.head.append(Object.assign(preview.pane.createElement("script"), { src: "none.js" }));
  await preview.idle();
  await preview.reopen();
  await preview.skip(10_000);
  expect(preview.problems.splice(0)).toEqual([
    "in a handler",
    "in a timer",
    "request to https://localhost/addin/none.js",
  ]);
});

test("coauthors share the workbook, and each keeps its own localStorage and sheet across reopening", async () => {
  const mine = await open();
  const theirs = await mine.addCoauthor();
  mine.window.localStorage.setItem("who", "me");
  theirs.window.localStorage.setItem("who", "them");
  await theirs.call("user.addSheet", "Theirs");
  await theirs.reopen();
  await mine.reopen();
  await mine.call("user.type", "Theirs", "A1", "shared");
  expect(
    [mine, theirs].map(({ window, standIn }) => [
      window.localStorage.getItem("who"),
      standIn.active(),
      standIn.values("Theirs", "A1"),
    ]),
  ).toEqual([
    ["me", "Sheet1", [["shared"]]],
    ["them", "Theirs", [["shared"]]],
  ]);
});

test("a closed pane cannot be pressed until the ribbon opens it", async () => {
  const preview = await open("pane=closed");
  await expect(preview.press("Settings")).rejects.toThrow("in vain");
  await preview.ribbon("Tercet");
  expect([preview.paneShown, preview.button("Settings").disabled]).toEqual([true, false]);
});
