import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { SIX_SHEETS, usePreview } from "../support/preview";

const open = usePreview();
const GAME = "Tercet.game";
const FIXTURES = path.join(__dirname, "..", "save", "fixtures");

async function store(preview, settings) {
  await preview.page.evaluate((settings) => void (standIn.workbook.settings = settings), settings);
  await preview.reopen();
}

test("reopening resumes at the same picked cards, with the pane closed and without Play", async () => {
  const preview = await open();
  const model = await preview.play();
  await preview.clickAndCheck(model, ...model.claim(model.sets[0], 2), "C1", "A2", "B3");
  await preview.reopen("pane=closed");
  expect(await preview.sheets()).toEqual(model.sheets());
  await preview.clickAndCheck(model, "C4", ...model.claim(model.sets[0], 3));
});

test("a first press of New Game is forgotten with the workbook closed", async () => {
  const preview = await open();
  const model = await preview.play();
  await preview.click("A1");
  await preview.reopen();
  await preview.clickAndCheck(model, "A1");
});

test.each(readdirSync(FIXTURES).filter((name) => name.startsWith("game")))(
  "the sample %s opens in a workbook",
  async (name) => {
    const preview = await open();
    const text = readFileSync(path.join(FIXTURES, name), "utf8");
    await store(preview, { [GAME]: text });
    expect(await preview.board()).toEqual(JSON.parse(text).game.board);
    expect(await preview.alerts()).toEqual([]);
  },
);

test.each([
  ["cut short", (text) => text.slice(0, 200), "is damaged"],
  ["not text", () => ({ some: "object" }), "is damaged"],
  ["short of a card", (text) => text.replace(/"deck":\[\d+,/, '"deck":['), "game.deck"],
  ["from a newer version", (text) => text.replace('"version":1', '"version":2'), "newer version"],
])("a save that is %s is explained, and its data is kept even by a new game", async (_, spoil, cause) => {
  const preview = await open();
  await preview.play();
  const spoilt = spoil((await preview.settings())[GAME]);
  await store(preview, { [GAME]: spoilt });
  expect((await preview.alerts())[0]).toContain(cause);
  await preview.click("A2", "A1");
  expect(await preview.settings()).toEqual({ [GAME]: spoilt });

  const model = await preview.play({ seed: "anew" });
  await preview.clickAndCheck(model, "A2");
  const { [GAME]: game, ...others } = await preview.settings();
  expect([JSON.parse(game).game.seed, others]).toEqual(["anew", { [`${GAME}.kept.1`]: spoilt }]);
});

test("preferences from a newer version are left alone, and the game opens all the same", async () => {
  const preview = await open();
  const model = await preview.play();
  const newer = { "Tercet.preferences": '{"version":7}' };
  await store(preview, { ...(await preview.settings()), ...newer });
  await preview.clickAndCheck(model, "A2");
  expect((await preview.alerts())[0]).toContain("newer version");
  expect(await preview.settings()).toMatchObject(newer);
});

test("Tercet's sheets without a save are known as its own, and offer a new game", async () => {
  const preview = await open();
  await preview.play();
  await preview.call("user.renameSheet", "Board", "Table");
  await store(preview, {});
  expect((await preview.alerts())[0]).toContain("no saved game");
  const model = await preview.play({ seed: "again" });
  expect(await preview.call("sheets")).toHaveLength(1 + SIX_SHEETS.length);
  expect(await preview.sheets({ Board: "Table" })).toEqual(model.sheets());
});

describe("with a coauthor", () => {
  async function share(query) {
    const preview = await open(query);
    const model = await preview.play();
    await preview.page.evaluate(async () => {
      window.coauthor = await standIn.addCoauthor();
      await standIn.idle();
      coauthor.user.activate("Board");
    });
    await preview.idle();
    const theirs = preview.page.frameLocator('iframe[title="Tercet (coauthor)"]');
    const shown = (pane) =>
      pane
        .locator("button.card, .seat")
        .evaluateAll((all) => all.map((one) => [one.ariaLabel, one.ariaPressed, one.textContent]));
    const expectBothAlike = async () => expect(await shown(theirs)).toEqual(await shown(preview.pane));
    return { preview, model, expectBothAlike };
  }

  test("each copy takes up the other's presses, and the repainting comes to rest", async () => {
    const { preview, model, expectBothAlike } = await share();
    for (const [i, cell] of [...model.claim(model.sets[0], 2), "G1", "A2"].entries()) {
      if (i % 2) await preview.click(cell);
      else await preview.page.evaluate((cell) => (coauthor.user.click(cell), standIn.idle()), cell);
      model.press(cell);
      expect(await preview.sheets()).toEqual(model.sheets());
      await expectBothAlike();
    }
  });

  test.each([0, 30, 70, 120])(
    "two presses %i ms apart may lose one, but both copies end on the same game",
    async (apart) => {
      const { preview, model, expectBothAlike } = await share("latency=100");
      await preview.page.evaluate(async (apart) => {
        standIn.user.click("G1");
        await new Promise((resume) => setTimeout(resume, apart));
        coauthor.user.click("A2");
      }, apart);
      await preview.idle();
      const { board, picks } = JSON.parse((await preview.settings())[GAME]).game;
      expect(board.length === 15 || picks.length === 1).toBe(true);
      if (board.length === 15) model.press("G1");
      if (picks.length === 1) model.press("A2");
      expect(await preview.sheets()).toEqual(model.sheets());
      await expectBothAlike();
    },
  );

  test("two copies that both find a sheet missing make it once", async () => {
    const { preview, model, expectBothAlike } = await share("latency=100");
    await preview.page.evaluate(() => {
      standIn.user.deleteSheet("BoardMap");
      coauthor.user.click("G1");
    });
    await preview.idle();
    model.press("G1");
    expect((await preview.call("sheets")).sort()).toEqual(["Sheet1", ...SIX_SHEETS].sort());
    expect(await preview.sheets()).toEqual(model.sheets());
    await expectBothAlike();
  });

  test("two copies that press Play at the same instant end with one game on one set of sheets", async () => {
    const preview = await open("latency=100");
    await preview.page.evaluate(() => standIn.addCoauthor().then(() => standIn.idle()));
    const inPanes = (read) => preview.page.locator("iframe").evaluateAll(read);
    await inPanes((frames) =>
      frames.forEach((frame) => frame.contentDocument.querySelector("form").requestSubmit()),
    );
    await preview.idle();
    expect(await preview.call("sheets")).toEqual(["Sheet1", ...SIX_SHEETS]);
    const { seed, board } = JSON.parse((await preview.settings())[GAME]).game;
    expect(
      await inPanes((frames) =>
        frames.map((frame) => frame.contentDocument.querySelector(".seed b").textContent),
      ),
    ).toEqual([seed, seed]);
    expect(await preview.board()).toEqual(board);
  });

  test("a copy without a game joins the one that the other starts, and leaves when it is removed", async () => {
    const preview = await open();
    await preview.page.evaluate(() => standIn.addCoauthor().then(() => standIn.idle()));
    const theirCards = preview.page.frameLocator('iframe[title="Tercet (coauthor)"]').locator("button.card");
    await preview.play();
    expect(await theirCards.count()).toBe(12);
    await preview.press("Settings", "Remove Tercet from this workbook", "Yes");
    expect([await theirCards.count(), await preview.call("sheets")]).toEqual([0, ["Sheet1"]]);
  });
});
