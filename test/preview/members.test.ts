// The stand-in's names, ranges and copies, tried through the real office.js.
import { useNode } from "../support/in-node";
import { listen, read, run } from "./batch";

const open = useNode();

test("a name made from a range gives that range and its sheet, until its cells or its sheet are gone", async () => {
  const preview = await open();
  await preview.call("user.addSheet", "It's mine");
  await run(preview, (_, { workbook }) => {
    const sheet = workbook.worksheets.getItem("It's mine");
    workbook.names.add("Block", sheet.getRange("B2:C3"));
    workbook.names.add("Cell", sheet.getRange("A9")).visible = false;
  });
  const name = (name) => (_, workbook) => workbook.names.getItemOrNullObject(name);
  const facts = async (key) => [
    await read(preview, name(key), "type", "formula", "value"),
    await read(preview, (_, { names }) => names.getItem(key).getRange(), "address"),
    await read(preview, (_, { names }) => names.getItem(key).getRangeOrNullObject(), "rowIndex"),
  ];
  expect(await facts("block")).toEqual([
    ["Range", "='It''s mine'!$B$2:$C$3", "'It''s mine'!$B$2:$C$3"],
    ["'It''s mine'!B2:C3"],
    [1],
  ]);
  const home = (_, { names }) => names.getItem("Block").getRange().worksheet;
  expect(await read(preview, home, "name")).toEqual(["It's mine"]);
  expect(await read(preview, name("Cell"), "visible")).toEqual([false]);
  expect(await read(preview, name("None"), "type")).toBe("null");
  expect(await run(preview, (sheet) => void sheet.names.add("Sheet", sheet))).toBe("InvalidArgument");

  await preview.call("user.deleteRow", "It's mine", 9);
  await preview.reopen();
  expect(await facts("Cell")).toEqual([
    ["Error", "='It''s mine'!#REF!", "#REF!"],
    "InvalidOperation",
    "null",
  ]);
  await preview.call("user.deleteSheet", "It's mine");
  expect(await facts("Block")).toEqual([["Error", "=#REF!$B$2:$C$3", "#REF!"], "InvalidOperation", "null"]);
});

test("a range gives its text and its number formats", async () => {
  const preview = await open();
  await preview.call("user.type", "Sheet1", "A1:D1", [["1/2", "'1/2", true, ""]]);
  expect(await read(preview, (sheet) => sheet.getRange("A1:D1"), "address", "text", "numberFormat")).toEqual([
    "Sheet1!A1:D1",
    [["2031-01-02", "1/2", "TRUE", ""]],
    [["yyyy-mm-dd", "General", "General", "General"]],
  ]);
});

test("a list of row properties sizes, hides and shows rows, and an empty one leaves its row alone", async () => {
  const preview = await open();
  const setRows = (address, rows) => run(preview, (sheet) => sheet.getRange(address).setRowProperties(rows));
  await setRows("B2:C4", [{ format: { rowHeight: 20 } }, { rowHidden: true }, { rowHidden: true }]);
  await setRows("A2:A4", [{}, {}, { rowHidden: false, format: { rowHeight: 30 } }]);
  const [{ heights, hidden }] = preview.standIn.workbook.sheets;
  expect([heights, hidden]).toEqual([
    { 2: 20, 4: 30 },
    { 2: false, 3: true, 4: false },
  ]);
});

test("whole rows can be inserted, on an open sheet, and nothing else can", async () => {
  const preview = await open();
  const log = await listen(preview, "onChanged");
  const insert = (address) => read(preview, (sheet) => sheet.getRange(address).insert("Down"), "address");
  await preview.call("user.type", "Sheet1", "A2", "moved");
  await run(preview, (sheet) => void sheet.names.add("Block", sheet.getRange("A1:A2")));
  expect(await insert("2:3")).toEqual(["Sheet1!2:3"]);
  await preview.idle();
  expect([await preview.values("Sheet1", "A4"), preview.standIn.names("Sheet1"), log.at(-1)]).toEqual([
    [["moved"]],
    { Block: "=Sheet1!$A$1:$A$4" },
    "onChanged 2:3 RowInserted",
  ]);
  await preview.call("user.protect", "Sheet1");
  expect([await insert("1:1"), await insert("A1")]).toEqual(["AccessDenied", "NotImplemented"]);
  preview.close();
  expect(preview.problems.splice(0)).toEqual([expect.stringContaining("whole rows")]);
});

test("a copy goes where it is told, has the cells and names, and can be used in a later batch", async () => {
  const preview = await open();
  await preview.call("user.type", "Sheet1", "A1", "copied");
  await run(preview, async (sheet, context) => {
    sheet.names.add("Own", sheet.getRange("A1"));
    context.workbook.names.add("Own", sheet.getRange("C3"));
    context.workbook.names.add("Shared", sheet.getRange("B2"));
    const copy = sheet.copy();
    await context.sync();
    copy.name = "First";
    sheet.copy("End").name = "Last";
    sheet.copy("After", copy).name = "Second";
    sheet.copy("Before", sheet).name = "Third";
  });
  const { standIn } = preview;
  expect([standIn.sheets(), standIn.values("First", "A1"), standIn.names("First")]).toEqual([
    ["First", "Second", "Third", "Sheet1", "Last"],
    [["copied"]],
    { Own: "=First!$A$1", Shared: "=First!$B$2" },
  ]);
  expect(await run(preview, (sheet) => void sheet.copy("After"))).toBe("InvalidArgument");
  await preview.call("user.protectStructure", true);
  expect(await run(preview, (sheet) => void sheet.copy())).toBe("AccessDenied");
});

test("office.js knows the host's version", async () => {
  expect({ ...(await open()).window.Office.context.diagnostics }).toEqual({
    host: "Excel",
    platform: "PC",
    version: "16.0.99999.0",
  });
});
