// How the stand-in's user rearranges a workbook, and what becomes of its names.
import { useNode } from "../support/in-node";
import { listen, run } from "./batch";

const open = useNode();

/** A workbook with these names on Sheet1, and a log of its changes. */
async function withNames(names) {
  const preview = await open();
  await run(preview, (sheet) => {
    for (const [name, address] of Object.entries(names)) sheet.names.add(name, sheet.getRange(address));
  });
  const log = await listen(preview, "onChanged", "onRowSorted");
  const places = () =>
    Object.values(preview.standIn.names("Sheet1")).map((formula) => formula.replace(/=(Sheet1!)?|\$/g, ""));
  return { preview, standIn: preview.standIn, log, places };
}

test("names shift, grow, shrink and break with their rows and columns", async () => {
  const { preview, log, places } = await withNames({
    Block: "C3:E6",
    Rows: "4:5",
    Columns: "D:D",
    Cell: "E6",
  });
  const steps = [
    [["insertRow", 3], "3:3 RowInserted", ["C4:E7", "5:6", "D:D", "E7"]],
    [["insertRow", 7], "7:7 RowInserted", ["C4:E8", "5:6", "D:D", "E8"]],
    [["deleteRow", 9], "9:9 RowDeleted", ["C4:E8", "5:6", "D:D", "E8"]],
    [["deleteRow", 3, 3], "3:5 RowDeleted", ["C3:E5", "3:3", "D:D", "E5"]],
    [["insertColumn", "D"], "D:D ColumnInserted", ["C3:F5", "3:3", "E:E", "F5"]],
    [["deleteColumn", 1], "A:A ColumnDeleted", ["B3:E5", "3:3", "D:D", "E5"]],
    [["deleteColumn", "E", 2], "E:F ColumnDeleted", ["B3:D5", "3:3", "D:D", "#REF!"]],
    [["deleteRow", 3, 3], "3:5 RowDeleted", ["#REF!", "#REF!", "D:D", "#REF!"]],
    [["insertRow", 1], "1:1 RowInserted", ["#REF!", "#REF!", "D:D", "#REF!"]],
  ];
  for (const [[action, ...args], event, expected] of steps) {
    await preview.call(`user.${action}`, "Sheet1", ...args);
    expect([log.splice(0), places()]).toEqual([[`onChanged ${event}`], expected]);
  }
});

test("cells and sizes move with their lines, and a new column takes the formats to its left", async () => {
  const { preview, standIn } = await withNames({});
  standIn.user.type("Sheet1", "A1:C2", [
    [1, 2, 3],
    [4, 5, 6],
  ]);
  standIn.user.format("Sheet1", "A2", { bold: true });
  await run(preview, (sheet) => {
    sheet.getRange("C:C").format.columnWidth = 90;
    sheet.getRange("2:2").format.rowHeight = 30;
  });
  standIn.user.deleteRow("Sheet1", 1);
  standIn.user.deleteColumn("Sheet1", "B");
  standIn.user.insertColumn("Sheet1", 2);
  const [{ widths, heights }] = standIn.workbook.sheets;
  expect([
    standIn.values("Sheet1", "A1:C2"),
    standIn.cells("Sheet1", "B1")[0][0].bold,
    widths,
    heights,
  ]).toEqual([
    [
      [4, "", 6],
      ["", "", ""],
    ],
    true,
    { 3: 90 },
    { 1: 30 },
  ]);
});

test("a sort moves values and formats, puts blanks last, and leaves names, borders and other columns", async () => {
  const { preview, standIn, log, places } = await withNames({ Cell: "A1" });
  const rows = (address) => standIn.values("Sheet1", address).map((row) => row.join(" "));
  const top = { color: "#000000", weight: "Thin" };
  await preview.call("user.type", "Sheet1", "A1:C5", [
    ["B", 1, 1],
    [10, 2, 2],
    ["", 3, 3],
    [9, 4, 4],
    ["a", 5, 5],
  ]);
  await preview.call("user.format", "Sheet1", "A1", { bold: true, top });
  log.length = 0;
  await preview.call("user.sort", "Sheet1", "A1:B5", "A");
  const column = standIn.cells("Sheet1", "A1:A5").flat();
  expect([
    rows("A1:C5"),
    column.findIndex((cell) => cell.bold),
    column[0].top,
    places(),
    log.splice(0),
  ]).toEqual([
    ["9 4 1", "10 2 2", "a 5 3", "B 1 4", " 3 5"],
    3,
    top,
    ["A1"],
    ["onChanged A1:B5 RangeEdited", "onRowSorted 1:1,3:5"],
  ]);
  await preview.call("user.sort", "Sheet1", "A:B", 1, false);
  expect(rows("A1:A5")).toEqual(["B", "a", "10", "9", ""]);
});

test("cut cells take their formats and names along, and break the names that they land on", async () => {
  const { preview, standIn, log, places } = await withNames({
    Cut: "A1:A2",
    Partly: "A2:A3",
    Under: "B3",
    Near: "B3:B4",
  });
  await preview.call("user.type", "Sheet1", "A1:B3", [
    [1, ""],
    [2, "old"],
    [3, "old"],
  ]);
  await preview.call("user.format", "Sheet1", "A1", { bold: true });
  log.length = 0;
  await preview.call("user.cutAndPaste", "Sheet1", "A1:A2", "Sheet1", "B2");
  expect([standIn.values("Sheet1", "A1:B3"), places(), log]).toEqual([
    [
      ["", ""],
      ["", 1],
      [3, 2],
    ],
    ["B2:B3", "A2:A3", "#REF!", "B3:B4"],
    ["onChanged A1:A2 RangeEdited", "onChanged B2:B3 RangeEdited"],
  ]);
  expect(["A1", "B2"].map((cell) => standIn.cells("Sheet1", cell)[0][0].bold)).toEqual([false, true]);

  standIn.user.cutAndPaste("Sheet1", "B2:B3", "Sheet1", "B1");
  standIn.user.addSheet("Other");
  standIn.user.cutAndPaste("Sheet1", "B:B", "Other", "D1");
  expect([standIn.values("Other", "D1:D3"), places(), standIn.names("Other")]).toEqual([
    [[1], [2], [""]],
    ["Other!D1:D2", "A2:A3", "#REF!", "Other!D3:D4"],
    {},
  ]);
});

test("a person can hide and unhide a sheet, but not the last one or a very hidden one", async () => {
  const { preview, standIn } = await withNames({});
  const { user } = standIn;
  user.addSheet("Other");
  user.hideSheet("Other");
  expect([standIn.sheets(), standIn.active()]).toEqual([["Sheet1"], "Sheet1"]);
  expect(() => user.hideSheet("Sheet1")).toThrow("one visible sheet");
  user.unhideSheet("Other");
  expect([standIn.sheets(), standIn.active()]).toEqual([["Sheet1", "Other"], "Other"]);
  await run(preview, (sheet) => void (sheet.visibility = "VeryHidden"));
  expect(() => user.unhideSheet("Sheet1")).toThrow("not in the list");
  expect(() => user.hideSheet("Sheet1")).toThrow("no tab");
});

test("what Excel would refuse a person changes nothing", async () => {
  const { standIn } = await withNames({ Cell: "A1" });
  const { user } = standIn;
  user.addSheet("Locked");
  for (const sheet of ["Sheet1", "Locked"]) user.type(sheet, "A1:A2", [[2], [1]]);
  user.protect("Locked");
  const before = JSON.stringify(standIn.workbook);
  const refusals = [
    [() => user.deleteRow("Locked", 1), "protected"],
    [() => user.insertColumn("Locked", "A"), "protected"],
    [() => user.deleteColumn("Locked", "A"), "protected"],
    [() => user.sort("Locked", "A1:A2", "A"), "protected"],
    [() => user.cutAndPaste("Locked", "A1", "Sheet1", "A1"), "protected"],
    [() => user.cutAndPaste("Sheet1", "A1", "Locked", "A1"), "protected"],
    [() => user.cutAndPaste("Sheet1", "A:A", "Sheet1", "B2"), "off the sheet"],
    [() => user.deleteRow("Sheet1", 0), "off the sheet"],
    [() => user.deleteRow("Sheet1", 1, 0), "whole numbers"],
    [() => user.insertColumn("Sheet1", 0), "not an address"],
    [() => user.sort("Sheet1", "A1:A2", "B"), "outside the range"],
  ];
  for (const [action, message] of refusals) expect(action).toThrow(message);
  expect(JSON.stringify(standIn.workbook)).toBe(before);
});
