import { useNode } from "../support/in-node";
import { usePreview } from "../support/preview";

const [inNode, inBrowser] = [useNode(), usePreview()];

test("in Node, officeJs=missing loads the page without office.js, and idle still comes", async () => {
  const preview = await inNode("officeJs=missing");
  await preview.ribbon("New Game");
  expect(preview.copy.page.scripts[0]).toMatch(/taskpane\.js$/);
  expect([preview.window.Office, preview.standIn.batches]).toEqual([undefined, []]);
});

test("in a browser, officeJs=missing fails the request for office.js, and idle still comes", async () => {
  const preview = await inBrowser("officeJs=missing");
  await preview.ribbon("New Game");
  const found = await preview.page.frames()[1].evaluate(() => [document.title, typeof Office]);
  expect(found).toEqual(["Tercet", "undefined"]);
});

test("idle waits for a script that the add-in is still fetching", async () => {
  const preview = await inBrowser();
  await preview.page.route("**/slow.js", (route) =>
    setTimeout(() => route.fulfill({ contentType: "text/javascript", body: "window.arrived = true" }), 400),
  );
  const pane = preview.page.frames()[1];
  await pane.evaluate(() =>
    document.head.append(Object.assign(document.createElement("script"), { src: "slow.js" })),
  );
  await preview.idle();
  expect(await pane.evaluate(() => window.arrived)).toBe(true);
});
