// Each fault of the stand-in, against the same batch without it, and the hosts that are made of them.
import { readSettings } from "../../src/preview/host/settings";
import { useNode } from "../support/in-node";
import { listen, read, run, start } from "./batch";

const open = useNode();

const addName = (preview, address) =>
  run(preview, (sheet) => void sheet.names.add("Block", sheet.getRange(address)));

/** Each of these gives what it saw. */
const PROBES = {
  async nameForms(preview) {
    const forms = () => read(preview, (sheet) => sheet.names.getItem("Block"), "formula", "value");
    await addName(preview, "B1:E4");
    const whole = await forms();
    expect(preview.standIn.names("Sheet1")).toEqual({ Block: "=Sheet1!$B$1:$E$4" });
    await preview.call("user.deleteRow", "Sheet1", 1, 4);
    return [...whole, ...(await forms())].join(" ");
  },
  async twoClicks(preview) {
    const log = await listen(preview, "onSelectionChanged", "onSingleClicked");
    await preview.click("B2", "B2");
    return log.map((line) => (line.includes("Clicked") ? "click" : "selection")).join(" ");
  },
  async activation(preview) {
    const seen = [];
    await run(preview, async (_, context) => {
      const added = context.workbook.worksheets.add("Added");
      for (let batch = 0; batch < 2; batch++) {
        added.activate();
        await context.sync();
        seen.push(preview.standIn.active());
      }
    });
    return seen.join(" ");
  },
  async whileTyping(preview) {
    await preview.keys("4");
    const batch = (sheet) => void sheet.load("name");
    const waiting = start(preview.window, batch, { delayForCellEdit: true });
    await preview.advance(100);
    await preview.keys("Enter");
    return preview.run(waiting);
  },
  async bothKindsOfNames(preview) {
    const ofBook = await run(preview, (_, { workbook }) => void workbook.names.load("items/name"));
    return `${ofBook} ${await run(preview, (sheet) => void sheet.names.load("items/name"))}`;
  },
  async dialogs(preview) {
    await run(preview, (sheet) => void (sheet.name = "Renamed"));
    await preview.call("user.renameSheet", "Renamed", "Mine");
    return preview.standIn.dialogs;
  },
  async idIsReused(preview) {
    const add = () => read(preview, (_, { worksheets }) => worksheets.add("Added"), "id");
    const [first] = await add();
    await preview.call("user.deleteSheet", "Added");
    return (await add())[0] === first;
  },
  async nameAfterInsertion(preview) {
    await addName(preview, "A2");
    await run(preview, (sheet) => void sheet.getRange("1:1").insert("Down"));
    return preview.standIn.names("Sheet1").Block;
  },
  async namesOfCopy(preview) {
    await addName(preview, "A2");
    await run(preview, (sheet) => void sheet.copy());
    return Object.keys(preview.standIn.names("Sheet1 (2)"));
  },
  async apostrophe(preview) {
    await run(preview, (sheet) => void (sheet.getRange("A1").values = [["'1/2"]]));
    return preview.displayed("A1");
  },
  borders: (preview) =>
    run(preview, async (sheet, context) => {
      const right = { color: "#FF0000", style: "Continuous", weight: "Thick" };
      sheet.getRange("A1").setCellProperties([[{ format: { borders: { right } } }]]);
      const wanted = { format: { borders: { color: true, style: true, weight: true } } };
      const cells = sheet.getRange("A1:B1").getCellProperties(wanted);
      await context.sync();
      const [own, neighbours] = cells.value[0].map(({ format }) => format.borders);
      expect([{ ...own.right }, own.top.style]).toEqual([right, "None"]);
      return neighbours.left.style;
    }),
  async lastBatch(preview) {
    const write = (value) => start(preview.window, (sheet) => void (sheet.getRange("A1").values = [[value]]));
    await preview.run(Promise.all(["first", "second"].map(write)));
    return preview.displayed("A1");
  },
  async eventOrder(preview) {
    const log = await listen(preview, "onSelectionChanged");
    await run(preview, (sheet) => ["B1", "B2"].forEach((cell) => sheet.getRange(cell).select()));
    await preview.idle();
    return log.map((line) => line.slice(-2)).join(" ");
  },
  async changes(preview) {
    const log = await listen(preview, "onChanged");
    await run(preview, (sheet) => void (sheet.getRange("A1").values = [["the add-in's"]]));
    await preview.call("user.type", "Sheet1", "B1", "the user's");
    return log.map((line) => line.split(" ")[1]).join(" ");
  },
};

test.each([
  [
    "nameForms",
    "=Sheet1!$B$1:$E$4 Sheet1!$B$1:$E$4 =Sheet1!#REF! #REF!",
    {
      "nameStyle=r1c1": "=Sheet1!R1C2:R4C5 Sheet1!R1C2:R4C5 =Sheet1!#REF! #REF!",
      "nameStyle=local": "=Sheet1!Z1S2:Z4S5 Sheet1!Z1S2:Z4S5 =Sheet1!#BEZUG! #BEZUG!",
    },
  ],
  [
    "twoClicks",
    "selection click click",
    {
      noSelectionEvents: "click click",
      noClickEvents: "selection",
      selectionUnmoved: "selection click selection click",
    },
  ],
  ["activation", "Added Added", { activateIgnoredOnAdd: "Sheet1 Added" }],
  ["whileTyping", "done", { cellEditAlwaysFails: "InvalidOperationInCellEditMode" }],
  ["bothKindsOfNames", "done done", { otherWorkbookInFront: "done InvalidSelection" }],
  ["dialogs", [], { renameDialog: ["Invalid sheet: Sheet1"] }],
  ["idIsReused", false, { reusesSheetIds: true }],
  ["nameAfterInsertion", "=Sheet1!$A$3", { namesStayPut: "=Sheet1!$A$2" }],
  ["namesOfCopy", ["Block"], { copiesDropNames: [] }],
  ["apostrophe", "1/2", { apostropheIgnored: "'1/2" }],
  ["borders", "Continuous", { bordersApart: "None" }],
  ["lastBatch", "second", { batchesOutOfOrder: "first" }],
  ["eventOrder", "B1 B2", { eventsOutOfOrder: "B2 B1" }],
  ["changes", "A1 B1", { "echoes=never": "B1", "echoes=twice": "A1 A1 B1" }],
])("%s is %j, until a fault changes it", async (probe, usual, faulty) => {
  for (const [faults, expected] of [["", usual], ...Object.entries(faulty)])
    expect([faults, await PROBES[probe](await open(`faults=${faults}`))]).toEqual([faults, expected]);
});

test("a fault of the workbook can be set through the handle, and lasts until a reload", async () => {
  const preview = await open();
  await preview.faults({ apostropheIgnored: true });
  expect(await PROBES.apostrophe(preview)).toBe("'1/2");
  await preview.reopen();
  expect(await PROBES.apostrophe(preview)).toBe("1/2");
});

test("a fault in the query holds from the first batch", async () => {
  const { batches } = (await open("faults=silenceNext=run")).standIn;
  expect(batches[0].failed).toBe(true);
});

test.each([
  ["", {}],
  ["host=desktop", {}],
  ["host=windows", { nameStyle: "r1c1", noSelectionEvents: true }],
  ["host=windows&singleClick=off", { nameStyle: "r1c1", noSelectionEvents: false }],
  ["host=mac", { nameStyle: "local", selectionUnmoved: true, reusesSheetIds: true }],
  ["host=web", { activateIgnoredOnAdd: true, cellEditAlwaysFails: true, renameDialog: true }],
  [
    "host=windows&faults=noSelectionEvents=false,eventDelay=40,selectThrows",
    { nameStyle: "r1c1", noSelectionEvents: false, eventDelay: 40, selectThrows: true },
  ],
])("the query %j gives its faults", (query, faults) => {
  expect(readSettings(query).faults).toEqual(faults);
});

test.each(["nonsense", "constructor", "nameStyle", "echoes=thrice", "eventDelay=soon", "selectThrows=1"])(
  "faults=%s is an error",
  (fault) => expect(() => readSettings(`faults=${fault}`)).toThrow(`no fault "${fault}"`),
);
