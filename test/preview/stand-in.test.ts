// The stand-in's own strictness, tried through the real office.js.
import { useNode } from "../support/in-node";
import { usePreview } from "../support/preview";
import { run, start } from "./batch";

const open = useNode();
const openInBrowser = usePreview();

const runInBrowser = (preview, batch, options) =>
  preview.page.frames()[1].evaluate(`(${start})(window, ${batch}, ${JSON.stringify(options)})`);

test("what Excel refuses is refused", async () => {
  const preview = await open();
  const refusals = [
    [(sheet) => void (sheet.getRange("A1:B2").values = [[1, 2]]), "InvalidArgument"],
    [(sheet) => void (sheet.getRange("A1").values = [["x".repeat(32_768)]]), "InvalidArgument"],
    [(sheet) => sheet.getRange("A1:B1").setCellProperties([[{}]]), "InvalidArgument"],
    [(sheet) => sheet.getRange("A1:A2").setRowProperties([{}]), "InvalidArgument"],
    [(sheet) => sheet.getRange("A1").setRowProperties([null]), "InvalidArgument"],
    [(sheet) => sheet.getRange("A1").setRowProperties([{ format: { rowHeight: 410 } }]), "InvalidArgument"],
    [(sheet) => void sheet.getRange("A0"), "InvalidArgument"],
    [(sheet) => void (sheet.name = "x".repeat(32)), "InvalidArgument"],
    [(sheet) => void (sheet.name = "history"), "InvalidArgument"],
    [(sheet) => void (sheet.name = "a/b"), "InvalidArgument"],
    [(sheet) => void sheet.names.add("AB12", "=Sheet1!$A$1"), "InvalidArgument"],
    [(sheet) => sheet.delete(), "InvalidOperation"],
    [(_, { workbook }) => void workbook.worksheets.add("SHEET1"), "ItemAlreadyExists"],
    [(_, { workbook }) => void workbook.worksheets.getItem("None").load("name"), "ItemNotFound"],
    [(_, { workbook }) => workbook.worksheets.add().getRange("B2").select(), "InvalidOperation"],
    [(_, { workbook }) => void workbook.settings.add("big", "x".repeat(1_100_000)), "GeneralException"],
    [(_, { workbook }) => void workbook.worksheets.load("items/names/items/name"), "InvalidArgument"],
    [(sheet) => sheet.getRange("A1:B1").merge(), "NotImplemented"],
    [(sheet) => void (sheet.getRange("A1").format.indentLevel = 1), "NotImplemented"],
    [(sheet) => void sheet.load("position"), "NotImplemented"],
    [
      (sheet) => sheet.getRange("A1").setCellProperties([[{ format: { font: { strikethrough: true } } }]]),
      "NotImplemented",
    ],
    [(sheet) => sheet.getRange("A1").setRowProperties([{ format: { wrapText: true } }]), "NotImplemented"],
    [
      (sheet) => sheet.getRange("A1").setRowProperties([{ rowHidden: true, format: { rowHeight: 9 } }]),
      "NotImplemented",
    ],
    [(sheet) => void sheet.customProperties, "ApiNotFound"],
    [(sheet) => sheet.protection.protect(), "done"],
    [(sheet) => sheet.protection.protect(), "InvalidOperation"],
    [(sheet) => void (sheet.getRange("A1").values = [[1]]), "AccessDenied"],
    [(sheet) => void (sheet.getRange("A1").format.fill.color = "#FF0000"), "AccessDenied"],
    [(sheet) => void (sheet.getRange("A:A").format.columnWidth = 9), "AccessDenied"],
    [(sheet) => void (sheet.getRange("1:1").rowHidden = true), "AccessDenied"],
    [(sheet) => sheet.getRange("A1").setRowProperties([{ rowHidden: true }]), "AccessDenied"],
  ];
  for (const [batch, code] of refusals)
    expect([`${batch}`, await run(preview, batch)]).toEqual([`${batch}`, code]);
  await preview.reopen();
  expect(preview.problems.splice(0)).toEqual(Array(6).fill(expect.stringContaining("does not implement")));
});

test("values are converted, and a batch keeps what it did before its first error", async () => {
  const preview = await open();
  await preview.call("user.type", "Sheet1", "A1:B1", "old");
  const code = await run(preview, (sheet) => {
    sheet.getRange("A1:I1").values = [[null, "", "1e3", "TRUE", "2031-06-01", "'1e3", "=1+1", "-A1", "-2"]];
    sheet.getRange("A2").values = [];
    sheet.getRange("J1").values = [["late"]];
  });
  expect([code, await preview.values("Sheet1", "A1:J1")]).toEqual([
    "InvalidArgument",
    [["old", "", 1000, true, 48_000, "1e3", "#N/A", "#N/A", -2, ""]],
  ]);
});

test("a range that is not untracked costs a second round trip", async () => {
  const preview = await open();
  expect(
    await preview.batchesOf(() => run(preview, (sheet) => void (sheet.getRange("A1").values = [[1]]))),
  ).toHaveLength(2);
  expect(
    await preview.batchesOf(() =>
      run(preview, (sheet) => void (sheet.getRange("A1").untrack().values = [[1]])),
    ),
  ).toHaveLength(1);
});

test.each([
  [
    "host=desktop",
    ["selected A1", "reply", "changed A1 Local", "selected B2", "clicked B2", "clicked B2", "selected B3"],
  ],
  ["host=web", ["reply", "changed A1 Local", "selected B2", "clicked B2", "clicked B2", "selected B3"]],
])("on %s, events come as Excel raises them, echoes included", async (query, expected) => {
  const preview = await open(`${query}&latency=40`);
  const log = [];
  await run(preview, async (sheet, context) => {
    const { worksheets } = context.workbook;

    worksheets.onChanged.add(async ({ address, source }) => log.push(`changed ${address} ${source}`));
    worksheets.onSelectionChanged.add(async ({ address }) => log.push(`selected ${address}`));
    worksheets.onSingleClicked.add(async ({ address }) => log.push(`clicked ${address}`));
    await context.sync();
    sheet.getRange("A1").values = [[1]];
    sheet.getRange("A1").select();
    await context.sync();
    log.push("reply");
  });
  await preview.click("B2", "B2");
  await preview.keys("ArrowDown");
  expect(log).toEqual(expected);
});

test("ExcelApi 1.9 has no events for single clicks or sorts", async () => {
  const preview = await open("singleClick=off");
  for (const event of ["onSingleClicked", "onRowSorted"])
    expect(await run(preview, (_, { workbook }) => void workbook.worksheets[event])).toBe("ApiNotFound");
});

test("in cell-edit mode a batch fails, unless it was told to wait", async () => {
  const preview = await openInBrowser();
  await preview.click("A1");
  await preview.page.keyboard.type("42");
  const read = async (sheet, context) => {
    const range = sheet.getRange("A1").load("values");
    await context.sync();
    return range.values;
  };
  expect(await runInBrowser(preview, read)).toBe("InvalidOperationInCellEditMode");
  const waiting = runInBrowser(preview, read, { delayForCellEdit: true });
  await preview.page.keyboard.press("Enter");
  expect(await waiting).toEqual([[42]]);
});

test("the workbook outlives a reload with new sheet ids, and says that it is a stand-in", async () => {
  const preview = await openInBrowser();
  await preview.call("user.type", "Sheet1", "A1", "kept");
  const id = () => preview.page.evaluate(() => standIn.workbook.sheets[0].id);
  const before = await id();
  await preview.reopen();
  expect([await preview.values("Sheet1", "A1"), (await id()) === before]).toEqual([[["kept"]], false]);
  expect(await preview.page.getByRole("banner").innerText()).toContain("stand-in workbook, not Excel");
  await preview.call("user.protect", "Sheet1");
  await preview.click("A1");
  await preview.page.keyboard.type("x");
  expect(await preview.page.getByRole("status").innerText()).toContain("protected sheet");
});

test("a hidden sheet has no tab, keeps its cells, and is refused what Excel refuses it", async () => {
  const preview = await open();
  const hide = (sheet) => void (sheet.visibility = "Hidden");
  const remove = (sheet) => sheet.delete();
  expect(await run(preview, hide)).toBe("InvalidOperation");
  for (const name of ["Next", "Last"]) await preview.call("user.addSheet", name);
  await preview.tab("Sheet1");
  for (const lock of ["user.protectStructure", "user.setReadOnly"]) {
    await preview.call(lock, true);
    expect([lock, await run(preview, hide)]).toEqual([lock, "AccessDenied"]);
    await preview.call(lock, false);
  }
  const steps = [
    [(sheet) => void (sheet.visibility = "Gone"), "InvalidArgument"],
    [(sheet) => void (sheet.visibility = "VeryHidden"), "done"],
    [(sheet) => void (sheet.getRange("A1").values = [["kept"]]), "done"],
    [(sheet) => sheet.activate(), "InvalidOperation"],
    [(sheet) => sheet.getRange("A1").select(), "InvalidOperation"],
    [remove, "InvalidOperation"],
    [(sheet, context) => context.sync(sheet.load("visibility")).then(() => sheet.visibility), "VeryHidden"],
  ];
  for (const [batch, code] of steps)
    expect([`${batch}`, await run(preview, batch)]).toEqual([`${batch}`, code]);
  expect(await preview.call("active")).toBe("Next");
  await preview.reopen();
  expect([await preview.call("sheets"), await preview.values("Sheet1", "A1")]).toEqual([
    ["Next", "Last"],
    [["kept"]],
  ]);

  await preview.call("user.deleteSheet", "Next");
  expect(await preview.call("allSheets")).toEqual([
    { name: "Sheet1", visibility: "VeryHidden" },
    { name: "Last", visibility: "Visible" },
  ]);
  await expect(preview.call("user.deleteSheet", "Last")).rejects.toThrow("one visible sheet");
  expect([await run(preview, hide), await run(preview, remove)]).toEqual(["done", "done"]);
  expect(await preview.call("allSheets")).toEqual([{ name: "Last", visibility: "Visible" }]);
});

test("a workbook stored with no visibility opens with every sheet visible", async () => {
  const first = await open();
  await first.call("user.addSheet", "Notes");
  await first.call("user.type", "Notes", "A1", "kept");
  const stored = JSON.stringify(JSON.parse(first.stored()), (key, value) =>
    key === "visibility" ? undefined : value,
  );
  const preview = await open("", { stored });
  expect([
    await preview.call("sheets"),
    await preview.call("active"),
    await preview.values("Notes", "A1"),
  ]).toEqual([["Sheet1", "Notes"], "Notes", [["kept"]]]);
});

test("a sheet's used range holds its values, and clearing the contents keeps the formats", async () => {
  const preview = await open();
  const used = async (sheet, context) => {
    const range = sheet.getUsedRangeOrNullObject(true).load("rowIndex, columnIndex, rowCount, columnCount");
    await context.sync();
    return range.isNullObject
      ? "none"
      : [range.rowIndex, range.columnIndex, range.rowCount, range.columnCount];
  };
  const empty = (sheet) => sheet.getRange("B:C").clear("Contents");
  await preview.call("user.format", "Sheet1", "A1:F9", { bold: true });
  expect(await run(preview, used)).toBe("none");
  await preview.call("user.type", "Sheet1", "B3:D4", 1);
  expect(await run(preview, used)).toEqual([2, 1, 2, 3]);
  await preview.call("user.protect", "Sheet1");
  expect(await run(preview, empty)).toBe("AccessDenied");
  await preview.call("user.unprotect", "Sheet1");
  expect([await run(preview, empty), await run(preview, used)]).toEqual(["done", [2, 3, 2, 1]]);
  expect((await preview.call("cells", "Sheet1", "B3"))[0][0].bold).toBe(true);
});

test("the page draws tabs for visible sheets only, shows numbers in their formats, and selects a dragged block", async () => {
  const preview = await openInBrowser();
  await preview.call("user.addSheet", "Shown");
  await runInBrowser(preview, (sheet) => void (sheet.visibility = "Hidden"));
  expect(await preview.page.getByRole("tab").allInnerTexts()).toEqual(["Shown"]);
  await preview.call("user.type", "Shown", "A1", "6/1/2031");
  expect(await preview.page.locator("[data-cell=A1]").innerText()).toBe("2031-06-01");
  await preview.page.dragAndDrop("[data-cell=A2]", "[data-cell=C4]");
  expect(await preview.call("selection")).toBe("A2:C4");
});

test("the toolbar sorts, changes rows and columns, and hides and unhides the sheet", async () => {
  const preview = await openInBrowser();
  const { page } = preview;
  const press = (name) =>
    page.getByRole("toolbar", { name: "Sheet" }).getByRole("button", { name, exact: true }).click();
  await preview.call("user.addSheet", "Mine");
  await preview.call("user.type", "Mine", "A1:B3", [
    [3, "c"],
    [1, "a"],
    [2, "b"],
  ]);
  await preview.call("user.select", "A1:B3");
  for (const name of ["Sort", "Delete row", "Delete column", "Insert column", "Hide"]) await press(name);
  expect([await preview.values("Mine", "A1:B2"), await preview.call("sheets")]).toEqual([
    [
      ["", "b"],
      ["", "c"],
    ],
    ["Sheet1"],
  ]);
  page.once("dialog", (dialog) => dialog.accept(dialog.defaultValue()));
  await press("Unhide");
  expect(await preview.call("active")).toBe("Mine");
});

test("a coauthor added in the page runs a second pane, with a localStorage of its own", async () => {
  const preview = await openInBrowser();
  await preview.page.evaluate(async () => (await standIn.addCoauthor()).user.type("Sheet1", "A1", "theirs"));
  await preview.page.frameLocator('iframe[title="Tercet (coauthor)"]').getByRole("main").waitFor();
  await preview.idle();
  expect(await preview.values("Sheet1", "A1")).toEqual([["theirs"]]);
  const [mine, theirs] = preview.page.frames().slice(1);
  await mine.evaluate(() => localStorage.setItem("who", "me"));
  expect(await theirs.evaluate(() => localStorage.getItem("who"))).toBeNull();
});
