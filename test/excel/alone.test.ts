import cases from "../cards/fixtures/cases.json";
import { usePreview } from "../support/preview";

const open = usePreview();

async function start(fields, query, options) {
  const preview = await open(query, options);
  await preview.choose(fields);
  await preview.press("Play");
  return preview;
}

const topRow = async (preview) => (await preview.values("Board", "A1:I1"))[0].join("|");

async function expectToSurviveReopening(preview) {
  const seen = async () => [await preview.sheets(), await preview.filled("marked"), await preview.message()];
  const before = await seen();
  await preview.reopen();
  expect(await seen()).toEqual(before);
}

async function finishByClicking(preview, next) {
  while (!(await preview.message()).includes("Game over")) await preview.click(...(await next()));
}

test("solitaire is played to its end, across a reopening, and enters the best times", async () => {
  const preview = await start({ Game: "solitaire" });
  expect(await topRow(preview)).toMatch(
    /^New Game\|Sets: 0\|\|Pause\|Clear\|Hint\|Undo\|Misses: 0\|Cards: \d+$/,
  );
  const [set] = await preview.sets();
  await preview.click(
    set[0],
    set[1],
    ["A2", "A3", "A4", "B2"].find((cell) => !set.includes(cell)),
  );
  expect(await preview.message()).toContain("10 seconds are added");
  await preview.click(...set, "A2");
  await expectToSurviveReopening(preview);
  await preview.click("E1");
  await finishByClicking(preview, async () => (await preview.sets())[0]);

  const [, sets, time] = (await preview.message()).match(/(\d+) sets in (\S+)\./);
  await preview.reopen();
  expect(await preview.pane.locator(".best li b").allInnerTexts()).toEqual([time]);
  await preview.tab("Scores");
  expect(
    await preview.page.locator("[data-cell=B2], [data-cell=D2], [data-cell=E2]").allInnerTexts(),
  ).toEqual(["Solitaire", time, sets]);
  const listed = await preview.pane.locator(".review td:last-child").allInnerTexts();
  expect(listed.join(", ").match(/\d+\.\d/g)).toHaveLength(Number(sets));
  await preview.press("Earlier");
  expect(await preview.pane.locator(".review").innerText()).toContain(`Board ${sets} of ${sets}`);
});

/** Lets a test move the add-in's clock on, while the stand-in keeps real time. */
const skippableClock = (page) =>
  page.addInitScript(() => {
    if (!window.frameElement) return;
    const [now, timers] = [performance.now.bind(performance), new Map()];
    const [set, clear] = [setTimeout, clearTimeout];
    let skipped = 0;
    performance.now = () => now() + skipped;
    window.setTimeout = (callback, delay, ...rest) => {
      const id = set((...args) => (timers.delete(id), callback(...args)), delay, ...rest);
      timers.set(id, { callback, due: performance.now() + delay });
      return id;
    };
    window.clearTimeout = (id) => (timers.delete(id), clear(id));
    parent.skip = (time) => {
      skipped += time;
      for (const [id, { callback, due }] of [...timers]) {
        if (due > performance.now()) continue;
        clearTimeout(id);
        callback();
      }
      return parent.standIn.idle();
    };
  });

const skip = (preview, seconds) => preview.page.evaluate((time) => window.skip(time), 1000 * seconds);

test("the clock ticks without a round trip, and Pause stops it and hides the cards", async () => {
  const preview = await start({ Game: "solitaire" }, "", { prepare: skippableClock });
  const ticking = await preview.batchesOf(async () => {
    await skip(preview, 600);
    await preview.pane.getByRole("timer").filter({ hasText: /^10:/ }).waitFor();
  });
  expect(ticking).toEqual([]);
  await preview.click("D1");
  expect((await preview.values("Board", "A2:I10")).flat().join("")).toBe("");
  expect(await preview.pane.locator(".board svg").count()).toBe(0);
  await skip(preview, 3600);
  await expectToSurviveReopening(preview);
  await preview.press("Resume");
  expect(await preview.pane.getByRole("timer").innerText()).toMatch(/^1\d:/);
  expect((await preview.values("Board", "A2"))[0][0]).toMatch(/^[ABC]+$/);
});

test("the duel is played to its end, across a reopening while the computer's set is marked", async () => {
  const preview = await start({
    Game: "duel",
    "Points to win": 4,
    Seed: "duel",
    "First cards": cases.nineCardBoards[0].rowByRow,
  });
  expect(await topRow(preview)).toBe("New Game|You: 0|Computer: 0||Clear|No Set|Next|First to 4|Cards: 72");
  await preview.click("F1");
  expect(await preview.filled("marked")).toEqual(["A3", "C3", "C4"]);
  await expectToSurviveReopening(preview);
  await finishByClicking(preview, async () =>
    (await preview.filled("marked")).length ? ["G1"] : ((await preview.sets())[0] ?? ["F1"]),
  );
  expect(await preview.message()).toContain("won with 4 points");
});

test("today's puzzle goes by the local date, and is played to its end across a reopening", async () => {
  const at = (timezoneId) => ({
    timezoneId,
    prepare: (page) =>
      page.addInitScript(() => window.frameElement && (Date.now = () => Date.UTC(2031, 5, 1, 23))),
  });
  const [preview, reykjavik, tokyo] = await Promise.all(
    ["America/Lima", "Atlantic/Reykjavik", "Asia/Tokyo"].map((zone) =>
      start({ Game: "puzzle" }, "", at(zone)),
    ),
  );
  expect(await reykjavik.board()).toEqual(await preview.board());
  expect(await tokyo.pane.locator(".seed b").innerText()).toBe("2031-06-02");

  const sets = await preview.sets();
  await preview.click(...sets[0], ...sets[1], ...sets[0], "F1");
  await expectToSurviveReopening(preview);
  expect(await preview.pane.getByRole("list", { name: "Sets" }).getByRole("listitem").count()).toBe(2);
  await preview.click(...sets.slice(2).flat());
  expect(await preview.message()).toContain("you found them all");
  expect(await preview.values("Scores", "A2:F2")).toEqual([
    [48_000.75, "Puzzle", "2031-06-01", expect.any(Number), 6, 1],
  ]);
});

test("a rival plays to the end, but waits while the Board is not in front and after a reopening", async () => {
  const preview = await start({ Players: 2, "Who is in seat 2": "easy", Seed: "rival" }, "", {
    prepare: skippableClock,
  });
  await preview.tab("Sheet1");
  expect(await preview.batchesOf(() => skip(preview, 600))).toEqual([]);
  await preview.tab("Board");
  await preview.reopen();
  expect(await preview.batchesOf(() => skip(preview, 600))).toEqual([]);

  await preview.click(...(await preview.sets())[0]);
  await preview.click("H1");
  await skip(preview, 100);
  expect(await preview.sets()).toContainEqual(await preview.filled("marked"));
  while (!(await preview.message()).includes("Game over")) await skip(preview, 100);
  expect(await topRow(preview)).toMatch(/Player 1: 1\|Computer: 2\d/);
  expect(await preview.page.locator("td.cursor").getAttribute("data-cell")).toBe("H1");
});

describe("the Scores sheet", () => {
  const seeds = async (preview) => (await preview.values("Scores", "C2:C99")).flat().filter(Boolean);

  async function giveUpAnother(preview, seed, before) {
    await preview.pane.getByText("Options for the new game").click();
    await preview.choose({ Seed: seed });
    await preview.press("Start");
    await before?.();
    return preview.batchesOf(() => preview.press("Give Up"));
  }

  test("gets one row for each game, whichever action its batch fails after", async () => {
    const preview = await start({ Game: "puzzle", Seed: "first" });
    await preview.press("Give Up");
    const expected = ["first"];
    for (let done = 0, actions = 1; done <= actions; done++) {
      expected.push(`game ${done}`);
      [{ actions }] = await giveUpAnother(preview, `game ${done}`, () => preview.call("failNext", done));
    }
    expect(await seeds(preview)).toEqual(expected);
  });

  test("gets no second row if the workbook is closed between the row and the note that it is there", async () => {
    const preview = await start({ Game: "puzzle", Seed: "first" });
    await preview.press("Give Up");
    const [{ actions }] = await giveUpAnother(preview, "second");
    await giveUpAnother(preview, "third", () => preview.faults({ failAll: actions - 1 }));
    expect(JSON.parse((await preview.settings())["Tercet.records"]).unlisted).toHaveLength(1);
    await preview.reopen();
    expect(await seeds(preview)).toEqual(["first", "second", "third"]);
    expect(JSON.parse((await preview.settings())["Tercet.records"]).unlisted).toEqual([]);
  });

  test("takes a row after 10,000 others for the same one round trip and the same bytes", async () => {
    const preview = await start({ Game: "puzzle", Seed: "first" });
    await preview.press("Give Up");
    const [short] = await giveUpAnother(preview, "again");
    await preview.page.evaluate(() =>
      standIn.user.type(
        "Scores",
        "A4:F10003",
        Array.from({ length: 10_000 }, (_, i) => [40_000 + i, "Duel", "old", 0.01, 3, 0]),
      ),
    );
    const long = await giveUpAnother(preview, "again");
    expect(long.map(({ bytes }) => bytes < 1.1 * short.bytes)).toEqual([true]);
    expect((await preview.values("Scores", "B10003:C10005")).flat()).toEqual([
      "Duel",
      "old",
      "Puzzle",
      "again",
      "",
      "",
    ]);
  });

  test("starts again where the user has emptied or deleted it, and goes on below an inserted row", async () => {
    const preview = await start({ Game: "puzzle", Seed: "first" });
    await preview.press("Give Up");
    await giveUpAnother(preview, "emptied", () => preview.call("user.type", "Scores", "A1:F2", ""));
    expect([await preview.values("Scores", "A1"), await seeds(preview)]).toEqual([[["Date"]], ["emptied"]]);
    await giveUpAnother(preview, "deleted", () => preview.call("user.deleteSheet", "Scores"));
    expect(await seeds(preview)).toEqual(["deleted"]);
    await giveUpAnother(preview, "titled", () => preview.call("user.insertRow", "Scores", 1));
    expect(await seeds(preview)).toEqual(["Seed", "deleted", "titled"]);
  });
});
