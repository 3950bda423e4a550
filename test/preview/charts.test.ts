// The stand-in's charts, tried through the real office.js.
import { useNode } from "../support/in-node";
import { run } from "./batch";

const open = useNode();

function add(sheet) {
  const chart = sheet.charts.add("ColumnClustered", sheet.getRange("B1:B2"), "Columns");
  chart.name = "Mine";
  chart.series.getItemAt(0).setXAxisValues(sheet.getRange("A1:A2"));
  chart.setPosition("D2", sheet.getRange("H9"));
}

async function withChart() {
  const preview = await open();
  await preview.call("user.type", "Sheet1", "A1:B2", [
    [0, 5],
    [1, 7],
  ]);
  expect(await run(preview, add)).toBe("done");
  return preview;
}

test("a chart shows its cells as they are now, follows them, and is stored, copied and shared", async () => {
  const preview = await withChart();
  await preview.call("user.type", "Sheet1", "B2", 9);
  await preview.call("user.insertRow", "Sheet1", 1);
  const shown = [{ name: "Mine", place: "D3:H10", categories: [0, 1], values: [5, 9], hasLegend: true }];
  await preview.reopen();
  expect(preview.standIn.charts("Sheet1")).toMatchObject(shown);
  const other = await preview.addCoauthor();
  await preview.call("user.copySheet", "Sheet1");
  await run(preview, (sheet) => sheet.charts.getItem("Mine").delete());
  await preview.idle();
  expect(other.standIn.charts("Sheet1")).toEqual([]);
  expect(other.standIn.charts("Sheet1 (2)")).toMatchObject(shown);
});

test("a protected sheet refuses to add, change or delete a chart", async () => {
  const preview = await withChart();
  const before = preview.standIn.charts("Sheet1");
  await run(preview, (sheet) => sheet.protection.protect({ allowFormatCells: true }));
  for (const batch of [
    add,
    (sheet) => void (sheet.charts.getItem("Mine").title.text = "New"),
    (sheet) => sheet.charts.getItem("Mine").delete(),
  ])
    expect(await run(preview, batch)).toBe("AccessDenied");
  expect(preview.standIn.charts("Sheet1")).toEqual(before);
});

test("what is not there is an error", async () => {
  const preview = await withChart();
  expect(await run(preview, (sheet) => sheet.charts.getItem("Other").delete())).toBe("ItemNotFound");
  expect(await run(preview, (sheet) => void sheet.charts.getItem("Mine").series.getItemAt(1))).toBe(
    "InvalidArgument",
  );
});
