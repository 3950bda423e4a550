import { Model } from "../support/model";
import { SIX_SHEETS, usePreview } from "../support/preview";

const open = usePreview();

async function withOwnData(query) {
  const preview = await open(query);
  await preview.call("user.type", "Sheet1", "A1", "mine");
  const own = () =>
    preview.page.evaluate(() =>
      JSON.stringify({ ...standIn.workbook.sheets.find(({ name }) => name === "Sheet1"), id: 0 }),
    );
  const before = await own();
  preview.expectRight = async (model) => {
    expect(await preview.sheets()).toEqual(model.sheets());
    expect(await preview.call("sheets")).toEqual(["Sheet1", ...SIX_SHEETS]);
    expect([await own(), await preview.alerts()]).toEqual([before, []]);
  };
  return preview;
}

const repairShown = (preview) => preview.button("Repair").waitFor();

test("a press whose batch fails after any one of its actions ends with the right board", async () => {
  const preview = await withOwnData();
  const model = await preview.play({ players: 1 });
  for (let done = 0, actions = 1; done <= actions; done++) {
    if (model.deck.length < 9) {
      await preview.press("New Game");
      await preview.choose({ Seed: `game ${done}` });
      await preview.press("Yes");
      Object.assign(model, new Model({ seed: `game ${done}`, players: 1 }));
    }
    while (model.sets.length === 0) await preview.clickAndCheck(model, "G1");
    const [a, b, c] = model.sets[0];
    await preview.clickAndCheck(model, a, b);
    await preview.call("failNext", done);
    const [failed] = await preview.batchesOf(() => preview.clickAndCheck(model, c));
    expect(failed.failed).toBe(true);
    actions = Math.max(actions, failed.actions);
    await preview.expectRight(model);
    expect(await preview.page.locator("td.cursor").getAttribute("data-cell")).toBe("I1");
  }
}, 300_000);

test("a Play whose batches fail after any one of their actions ends with the same workbook", async () => {
  const preview = await withOwnData();
  const { runs, differing } = await preview.page.evaluate(async () => {
    const pane = document.querySelector("iframe").contentDocument;
    const press = (name) =>
      [...pane.querySelectorAll("button")]
        .find((button) => button.textContent.trim().startsWith(name))
        .click();
    const breathe = () => new Promise((resume) => setTimeout(resume));

    /** Plays with one batch failing, and describes the workbook without what differs from run to run. */
    async function playWith(batch, done) {
      const seed = pane.querySelector("[placeholder^='Any text']");
      seed.value = "test";
      seed.dispatchEvent(new Event("input"));
      const before = standIn.batches.length;
      if (batch === 0) standIn.failNext(done);
      standIn.batches.push = function (record) {
        if (this.length + 1 === before + batch) standIn.failNext(done);
        return Array.prototype.push.call(this, record);
      };
      press("Play");
      await standIn.idle();
      const batches = standIn.batches.slice(before);
      const { sheets, settings, startsAddIn } = standIn.workbook;
      const sorted = (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
      const described = sheets.map((sheet) => ({
        ...sheet,
        id: 0,
        key: 0,
        names: standIn.names(sheet.name),
      }));
      const workbook = JSON.stringify(
        [described, standIn.names(), settings, startsAddIn, standIn.active(), !!pane.querySelector(".alert")],
        sorted,
      );
      for (const name of ["Settings", "Remove Tercet", "Yes"])
        await Promise.resolve(press(name)).then(breathe);
      await standIn.idle();
      await Promise.resolve(press("Game")).then(breathe);
      return { batches, workbook: workbook.replace(/_anchor\d+/g, "_anchor") };
    }

    const clean = await playWith(-1);
    const differing = [];
    let runs = 0;
    for (const [batch, { actions }] of clean.batches.entries()) {
      for (let done = 0; done <= actions; done++, runs++) {
        const { batches, workbook } = await playWith(batch, done);
        if (!batches[batch].failed || workbook !== clean.workbook) differing.push([batch, done]);
      }
    }
    return { runs, differing };
  });
  expect(runs).toBeGreaterThan(100);
  expect(differing).toEqual([]);
  await preview.expectRight(await preview.play());
}, 900_000);

test("a first batch that fails leaves every click counted once", async () => {
  const failFirst = () => {
    let handle;
    Object.defineProperty(window, "standIn", {
      get: () => handle,
      set(value) {
        handle = value;
        // office.js sends one batch of its own at about the same moment.
        value.batches.push = function (record) {
          value.faults.failAll = this.length < 1 ? 15 : undefined;
          return Array.prototype.push.call(this, record);
        };
      },
    });
  };
  const preview = await open("", { prepare: (page) => page.addInitScript(failFirst) });
  expect(
    await preview.page.evaluate(() => standIn.batches.some(({ failed, actions }) => failed && actions > 15)),
  ).toBe(true);
  await preview.clickAndCheck(await preview.play(), "A2", "G1", "A2");
});

test.each(["unrun", "run", 6000])(
  "a batch that never answers in time (%s) loses no press",
  async (silenceNext) => {
    const preview = await withOwnData();
    const model = await preview.play();
    await preview.faults({ silenceNext });
    for (const cell of ["A2", "B3", "G1"]) {
      await preview.page.click(`[data-cell=${cell}]`);
      model.press(cell);
    }
    expect(await preview.cards.count()).toBe(15);
    await repairShown(preview);
    await preview.button("Repair").waitFor({ state: "detached" });
    await preview.idle();
    await preview.expectRight(model);
    await preview.reopen();
    await preview.expectRight(model);
  },
);

test("presses made while a cell is being edited wait for it, and the typing is kept", async () => {
  const preview = await open();
  const model = await preview.play();
  await preview.tab("Sheet1");
  await preview.click("B2");
  await preview.page.keyboard.type("half a thought");
  for (const place of [0, 4]) await preview.cards.nth(place).click();
  ["A2", "B3"].forEach((cell) => model.press(cell));
  await repairShown(preview);
  expect((await preview.alerts())[0]).toContain("typing in a cell");
  await preview.page.getByLabel("Cell", { exact: true }).press("Enter");
  await preview.idle();
  expect(await preview.sheets()).toEqual(model.sheets());
  expect([
    await preview.values("Sheet1", "B2"),
    await preview.alerts(),
    await preview.call("active"),
  ]).toEqual([[["half a thought"]], [], "Sheet1"]);
  expect(await preview.page.evaluate(() => standIn.batches.filter(({ failed }) => failed))).toEqual([]);
});

describe.each(["host=desktop", "host=web", "singleClick=off"])("on %s", (query) => {
  test.each([{ eventDelay: 300 }, { selectionTwice: true }, { eventDelay: 120, selectionTwice: true }])(
    "events that come %j count once each",
    async (faults) => {
      const preview = await withOwnData(query);
      const model = await preview.play();
      await preview.faults(faults);
      await preview.clickAndCheck(model, "A2", "A2", "G1", "G1");
      for (const cell of model.claim(model.sets[0], 3)) {
        await preview.page.click(`[data-cell=${cell}]`);
        model.press(cell);
      }
      await preview.idle();
      await preview.expectRight(model);
    },
  );
});

test("a block, whole rows or columns and several areas are never a pick", async () => {
  const preview = await withOwnData();
  const model = await preview.play();
  const batches = await preview.batchesOf(async () => {
    for (const address of ["A2:B3", "A:A", "2:2", "A1:B1", "A2,B3", "G1,A2:A4", "K20"])
      await preview.call("user.select", address);
    await preview.page.dragAndDrop("[data-cell=A2]", "[data-cell=C4]");
  });
  expect(batches).toEqual([]);
  await preview.clickAndCheck(model, "A2");
});

test("leaving the Board before a press is painted does not pull the user back", async () => {
  const preview = await withOwnData("latency=200&singleClick=off");
  const model = await preview.play();
  await preview.page.evaluate(async () => {
    standIn.user.click("A2");
    await new Promise((resume) => setTimeout(resume, 30));
    standIn.user.activate("Sheet1");
  });
  await preview.idle();
  model.press("A2");
  expect(await preview.call("active")).toBe("Sheet1");
  await preview.tab("Board");
  await preview.clickAndCheck(model, "A2");
});

test("retries are bounded, and an error that stays is shown with a Repair button", async () => {
  const preview = await withOwnData();
  const model = await preview.play();
  await preview.faults({ failAll: 8 });
  const batches = await preview.batchesOf(() => preview.click("A2").then(() => repairShown(preview)));
  expect(batches).toHaveLength(5);
  expect((await preview.alerts())[0]).toContain("could not be updated");
  expect(await preview.batchesOf(() => preview.pressInPane("B3"))).toHaveLength(1);
  await preview.faults({ failAll: undefined });
  await preview.press("Repair");
  ["A2", "B3"].forEach((cell) => model.press(cell));
  await preview.expectRight(model);
});

test("an unprotect that throws on an open sheet does not stop the game", async () => {
  const preview = await withOwnData();
  await preview.faults({ unprotectThrows: "onOpenSheets" });
  const model = await preview.play();
  await preview.call("user.unprotect", "Board");
  await preview.clickAndCheck(model, "A2", "A3");
  await preview.expectRight(model);
});

test.each([
  [
    "unprotect always throws",
    (preview) => preview.faults({ unprotectThrows: "always" }),
    (preview) => preview.faults({ unprotectThrows: "never" }),
  ],
  [
    "the Board has a password",
    (preview) =>
      preview.call("user.unprotect", "Board").then(() => preview.call("user.protect", "Board", "secret")),
    (preview) => preview.call("user.unprotect", "Board", "secret"),
  ],
])("where %s, the pane says what to do and the game is played and saved there", async (_, lock, unlock) => {
  const preview = await withOwnData();
  const model = await preview.play();
  await lock(preview);
  await preview.pressInPane("A2");
  expect((await preview.alerts())[0]).toMatch(/Board.*password.*Unprotect Sheet/);
  const cells = ["A2", ...model.claim(model.sets[0])];
  expect(await preview.batchesOf(() => preview.pressInPane(...cells))).toHaveLength(cells.length);
  ["A2", ...cells].forEach((cell) => model.press(cell));
  await preview.click("A3");
  expect((await preview.sheets()).variables).toEqual(model.sheets().variables);
  expect(JSON.parse((await preview.settings())["Tercet.game"]).game.board).toEqual(model.board);
  await unlock(preview);
  await preview.press("Repair");
  await preview.expectRight(model);
});

test.each([
  ["user.protectStructure", /structure is protected.*Protect Workbook/],
  ["user.setReadOnly", /read-only.*save a copy/],
])("after %s, Play says why there are no sheets and the game goes on in the pane", async (member, advice) => {
  const preview = await withOwnData();
  await preview.call(member, true);
  const model = await preview.play();
  const cells = model.claim(model.sets[0]);
  await preview.pressInPane(...cells);
  cells.forEach((cell) => model.press(cell));
  expect((await preview.alerts())[0]).toMatch(advice);
  expect(await preview.pane.getByRole("group", { name: "Scores" }).textContent()).toContain("Player 1: 1");
  expect(
    await preview.page.evaluate(() => [standIn.sheets(), standIn.batches.some(({ failed }) => failed)]),
  ).toEqual([["Sheet1"], false]);
  await preview.call(member, false);
  await preview.press("Repair");
  await preview.expectRight(model);
  expect(await preview.page.evaluate(() => [standIn.active(), standIn.workbook.startsAddIn])).toEqual([
    "Board",
    true,
  ]);
});

test("a protected structure does not stop a game whose sheets are there", async () => {
  const preview = await withOwnData();
  const model = await preview.play();
  await preview.call("user.protectStructure", true);
  await preview.reopen();
  await preview.clickAndCheck(model, "A2");
  await preview.expectRight(model);
});

test("where Excel will not move the selection, the game is painted all the same", async () => {
  const preview = await withOwnData();
  await preview.faults({ selectThrows: true });
  const model = await preview.play();
  await preview.expectRight(model);
  expect(await preview.batchesOf(() => preview.pressInPane("A2"))).toHaveLength(1);
  model.press("A2");
  await preview.expectRight(model);
});

test("where Excel will not start the add-in with the workbook, the pane says so and the game goes on", async () => {
  const preview = await open();
  const model = await preview.page
    .frames()[1]
    .evaluate(() => {
      Office.addin.setStartupBehavior = () => Promise.reject(new Error("No."));
    })
    .then(() => preview.play());
  expect((await preview.alerts())[0]).toContain("open this pane to resume");
  expect(await preview.batchesOf(() => preview.clickAndCheck(model, "A2"))).toHaveLength(1);
});
