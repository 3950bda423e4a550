import { useNode } from "../support/in-node";
import { usePreview } from "../support/preview";

const open = useNode();
const openInBrowser = usePreview();

const CARDS = "featureList = [N]; N.typeList = [1, 2, 3];\n";

async function openFile(preview, text, encoding = "utf8") {
  await preview.chooseFile("Deck file", "mine.deck", Buffer.from(text, encoding));
}

const output = (preview) => preview.texts("[role=log] pre").join("\n");

async function answer(preview, line) {
  await preview.choose({ Answer: line });
  await preview.press("Send");
}

test("a shipped game runs, takes answers and lays its cards out on the Deck sheet", async () => {
  // The pane draws its own seed, and about one seed in thirty would deal more than twelve cards.
  const preview = await open("", {
    prepare: ({ crypto }) => (crypto.getRandomValues = (array) => array.fill(1)),
  });
  await preview.press("Deck", "Run");
  const shown = output(preview).match(/\[\d+\] .*/g);
  expect((await preview.values("Deck", "A2:D4")).flat()).toEqual(
    shown.map((line) => line.replace("] ", "]\n")),
  );
  await answer(preview, "quit");
  expect(output(preview)).toMatch("The program has ended.");
  expect(await preview.call("sheets")).toEqual(["Sheet1", "Deck"]);
});

test("a user's file runs, in UTF-16 too, and what it prints stays text", async () => {
  const preview = await open();
  await preview.press("Deck");
  const program =
    'featureList = [N]; N.typeList = ["=1+1"];\r\nmain() { pile P; P add deck; string s = query("Name?"); print("<b>" + s); show(P); }';
  await openFile(preview, `\uFEFF${program}`, "utf16le");
  await answer(preview, "Ann");
  expect(output(preview)).toMatch("<b>Ann");
  expect((await preview.values("Deck", "A2:B2")).flat()).toEqual(["[0]\n=1+1", ""]);
});

test("errors point at the source, before a run and during one", async () => {
  const preview = await open();
  await preview.press("Deck");
  await openFile(preview, `${CARDS}main() { prnt(1); }`);
  expect(output(preview)).toMatch(/mine\.deck:2:10: error: .*Did you mean 'print'/);
  await openFile(preview, `${CARDS}main() { int zero = 0; print(1 / zero); }`);
  expect(output(preview)).toMatch(/mine\.deck:2:\d+: error: .*zero/);
  await openFile(preview, "PK\x03\x04");
  expect(output(preview)).toMatch("Cannot read mine.deck");
  expect(await preview.call("sheets")).toEqual(["Sheet1"]);
});

test("Stop ends a program that loops and one that waits for an answer", async () => {
  const preview = await openInBrowser();
  const expectOutput = (text) => preview.pane.getByRole("log").filter({ hasText: text }).waitFor();
  await preview.press("Deck");
  // Stop is pressed from within the page, so that the loop cannot reach its limit first on a slow machine.
  await preview
    .button("Stop")
    .evaluate((stop) =>
      new MutationObserver(() => setTimeout(() => stop.click())).observe(stop, { attributes: true }),
    );
  await openFile(preview, `${CARDS}main() { until false { } }`);
  await expectOutput("Stopped.");
  await preview.press("Run");
  await expectOutput(/Who sees a set.*Stopped\./s);
  expect(await preview.pane.getByLabel("Answer").isDisabled()).toBe(true);
});
