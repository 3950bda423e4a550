// The rules by which coauthors' copies merge, as an add-in meets them.
import { useNode } from "../support/in-node";
import { run } from "./batch";

const open = useNode();

/** With the pane closed no add-in starts, which is much quicker. */
async function share(query = "pane=closed") {
  const mine = await open(query);
  return [mine, await mine.addCoauthor()];
}

const valueOf = ({ standIn }, address = "A1", sheet = "Sheet1") => standIn.values(sheet, address)[0][0];

const type = ({ standIn }, value, address = "A1", sheet = "Sheet1") =>
  standIn.user.type(sheet, address, value);

test("a write arrives after the delay, and a quick one does not overtake a slow one", async () => {
  const [mine, theirs] = await share("pane=closed&mergeDelay=1000");
  const delays = [1000, 0];
  mine.standIn.faults.mergeDelay = () => delays.shift();
  type(mine, "slow");
  type(mine, "quick", "A2");
  await mine.advance(999);
  expect(theirs.standIn.values("Sheet1", "A1:A2")).toEqual([[""], [""]]);
  await mine.advance(2);
  expect(theirs.standIn.values("Sheet1", "A1:A2")).toEqual([["slow"], ["quick"]]);
});

test("the write that reaches the server last wins, and stays meanwhile on the copy that made it", async () => {
  const [mine, theirs] = await share();
  const delays = [2000];
  mine.standIn.faults.mergeDelay = () => delays.shift() ?? 100;
  type(mine, "written first");
  type(theirs, "written second", "A1:B1");
  await mine.advance(200);
  expect([valueOf(mine), valueOf(mine, "B1"), valueOf(theirs)]).toEqual([
    "written first",
    "written second",
    "written second",
  ]);
  await mine.idle();
  expect([mine, theirs].map((copy) => valueOf(copy))).toEqual(["written first", "written first"]);
});

test("a batch arrives whole, past protection, with a remote event for each write; settings and names wait for reopening", async () => {
  const [mine, theirs] = await share("");
  const events = [];
  await run(theirs, (_, { workbook }) => {
    for (const event of ["onChanged", "onFormatChanged"])
      workbook.worksheets[event].add(async ({ address, source }) =>
        events.push([event, address, source, valueOf(theirs, "C3", "New")]),
      );
  });
  theirs.standIn.user.protect("Sheet1");
  await run(mine, (sheet, { workbook }) => {
    sheet.getRange("A1:B1").values = [[1, null]];
    sheet.getRange("A2").format.fill.color = "#00FF00";
    sheet.getRange("A:A").format.columnWidth = 90;
    sheet.getRange("3:3").rowHidden = true;
    const added = workbook.worksheets.add("New");
    added.visibility = "Hidden";
    added.getRange("C3").values = [["last"]];
    workbook.settings.add("key", "value");
    workbook.names.add("Here", sheet.getRange("A1"));
  });
  await mine.idle();
  expect(events).toEqual([
    ["onChanged", "A1:B1", "Remote", "last"],
    ["onFormatChanged", "A2", "Remote", "last"],
    ["onChanged", "C3", "Remote", "last"],
  ]);
  const [[first, added], [ownFirst, ownAdded]] = [theirs, mine].map(({ standIn }) => standIn.workbook.sheets);
  expect([first, added]).toMatchObject([
    { cells: { "1,1": { value: 1 }, "2,1": { fill: "#00FF00" } }, widths: { 1: 90 }, hidden: { 3: true } },
    { visibility: "Hidden" },
  ]);
  expect(new Set([first, added, ownFirst, ownAdded].map(({ id }) => id)).size).toBe(4);
  expect(mine.standIn.isProtected("Sheet1")).toBe(true);

  expect([await theirs.settings(), theirs.standIn.names()]).toEqual([{}, {}]);
  await theirs.reopen("pane=closed");
  expect([await theirs.settings(), theirs.standIn.names()]).toEqual([
    { key: "value" },
    { Here: "=Sheet1!$A$1" },
  ]);
});

test("of two sheets of one name, the later to reach the server is renamed on every copy", async () => {
  const copies = await share();
  copies[0].standIn.faults.mergeDelay = 500;
  copies.forEach((copy, index) => {
    copy.standIn.user.addSheet("Plan");
    type(copy, index, "A1", "Plan");
  });
  await copies[0].idle();
  for (const copy of copies)
    expect([valueOf(copy, "A1", "Plan"), valueOf(copy, "A1", "Plan (2)")]).toEqual([1, 0]);
  expect(copies.map(({ standIn }) => standIn.active())).toEqual(["Plan (2)", "Plan"]);
});

test("a deleted sheet raises its event, is left, and drops what was written to it meanwhile", async () => {
  const [mine, theirs] = await share();
  await theirs.call("user.addSheet", "Doomed");
  const events = [];
  mine.standIn.user.deleteSheet("Doomed");
  type(theirs, "too late", "A1", "Doomed");
  theirs.copy.session.listener = (name, { source }) => events.push([name, source]);
  await mine.idle();
  expect(events).toEqual([
    ["deleted", "Remote"],
    ["activated", undefined],
  ]);
  expect([mine, theirs].map(({ standIn }) => standIn.sheets())).toEqual([["Sheet1"], ["Sheet1"]]);
});

test("offline, nothing travels and idle does not wait; what is unsent outlives closing", async () => {
  const [mine, theirs] = await share();
  type(theirs, "under way");
  theirs.standIn.user.goOffline();
  type(mine, "mine", "B1");
  await mine.skip(60_000);
  expect([valueOf(mine), valueOf(theirs, "B1")]).toEqual(["", ""]);
  await theirs.call("user.goOnline");
  expect([valueOf(mine), valueOf(theirs, "B1")]).toEqual(["under way", "mine"]);

  theirs.standIn.user.goOffline();
  type(theirs, "kept");
  theirs.close();
  await mine.reopen();
  expect(valueOf(mine)).toBe("under way");
  await theirs.reopen();
  expect([valueOf(mine), valueOf(theirs)]).toEqual(["kept", "kept"]);
});

test("a new coauthor has what online copies had not yet sent, and opens although the traffic never rests", async () => {
  const [mine, theirs] = await share("pane=closed&mergeDelay=20000");
  const { clock } = mine.shared;
  const beat = () => (type(mine, "online"), clock.after(4000, beat));
  beat();
  theirs.standIn.user.goOffline();
  type(theirs, "offline", "B1");
  const began = clock.now();
  const third = await mine.addCoauthor(undefined, { wait: false });
  expect([valueOf(third), valueOf(third, "B1"), clock.now() - began < 100]).toEqual(["online", "", true]);
  await third.reopen();
  expect(clock.now() - began).toBeLessThan(11_000);
});

test("each copy calculates formulas for itself and reads its own clock", async () => {
  const mine = await open("pane=closed");
  const theirs = await mine.addCoauthor(undefined, { clockOffset: 90_000 });
  await mine.call("user.addSheet", "Input");
  type(mine, 1994, "A1", "Input");
  type(mine, "=TERCET.DEAL(Input!A1)");
  await mine.call("user.renameSheet", "Input", "Seed");
  expect([mine, theirs].map((copy) => valueOf(copy, "A2"))).toEqual([14, 14]);
  expect(theirs.window.Date.now() - mine.window.Date.now()).toBe(90_000);
  expect(theirs.window.performance.now()).toBeGreaterThan(90_000);
  const { cells } = mine.shared.server.book.sheets[0];
  expect(cells).toEqual({ "1,1": { formula: "=TERCET.DEAL(Seed!A1)", value: "#N/A" } });

  // These look before the next calculation could tidy up.
  const calculatedIn = (address) => mine.standIn.cells("Sheet1", address)[0][0].calculated;
  mine.standIn.user.insertRow("Sheet1", 2);
  expect([calculatedIn("A1"), calculatedIn("A2")]).toEqual([expect.anything(), undefined]);
  mine.copy.session.make({ kind: "emptied", sheet: 1, area: { r1: 1, c1: 1, r2: 1, c2: 1 } });
  expect(calculatedIn("A1")).toBeUndefined();
});
