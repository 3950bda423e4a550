import { SIX_SHEETS, useNode } from "../support/in-node";
import { Model } from "../support/model";

const open = useNode();

async function share(query) {
  const preview = await open(query);
  const model = await preview.play({ players: 1 });
  const coauthor = await preview.addCoauthor();
  await coauthor.tab("Board");
  const shown = (copy) => [copy.cards.map((card) => card.getAttribute("aria-label")), copy.texts(".seat")];
  const expectBothAlike = () => expect(shown(coauthor)).toEqual(shown(preview));
  return { preview, coauthor, model, expectBothAlike };
}

test("each copy takes up the other's moves, and the repainting comes to rest", async () => {
  const { preview, coauthor, model, expectBothAlike } = await share();
  for (const copy of [coauthor, preview, coauthor]) {
    const cells = [...model.sets[0], "G1"];
    await copy.click(...cells);
    cells.forEach((cell) => model.press(cell));
    expect(await preview.sheets()).toEqual(model.sheets());
    expectBothAlike();
  }
});

test.each([0, 30, 70, 120])(
  "two presses %i ms apart both count, and both copies end on the same game",
  async (apart) => {
    const { preview, coauthor, model, expectBothAlike } = await share("latency=100");
    preview.standIn.user.click("G1");
    await preview.advance(apart);
    await coauthor.click("G1");
    ["G1", "G1"].forEach((cell) => model.press(cell));
    expect(await preview.sheets()).toEqual(model.sheets());
    expectBothAlike();
  },
);

test("two copies that both find a sheet missing make it once", async () => {
  const { preview, coauthor, model, expectBothAlike } = await share("latency=100");
  preview.standIn.user.deleteSheet("BoardMap");
  await coauthor.click("G1");
  model.press("G1");
  expect((await preview.call("sheets")).sort()).toEqual(["Sheet1", ...SIX_SHEETS].sort());
  expect(await preview.sheets()).toEqual(model.sheets());
  expectBothAlike();
});

test("two copies that press Play at the same instant end with one game on one set of sheets", async () => {
  const preview = await open("latency=100");
  const coauthor = await preview.addCoauthor();
  for (const copy of [preview, coauthor]) copy.button("Play").click();
  await preview.idle();
  expect(await preview.call("sheets")).toEqual(["Sheet1", ...SIX_SHEETS]);
  const seed = preview.text(".seed b");
  expect([coauthor.text(".seed b"), await preview.board()]).toEqual([seed, new Model({ seed }).board]);
});

test("a copy without a game shows the one that the other starts, and leaves it when it is removed", async () => {
  const preview = await open();
  const coauthor = await preview.addCoauthor();
  await preview.play();
  expect(coauthor.cards).toHaveLength(12);
  await preview.press("Settings", "Remove Tercet from this workbook", "Yes");
  expect([coauthor.cards, await preview.call("allSheets")]).toEqual([
    [],
    [{ name: "Sheet1", visibility: "Visible" }],
  ]);
});
