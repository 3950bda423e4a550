// What Excel does with sheets, names and cells.
import { copes, failed, held, type Probe, suffers, untried } from "./probe";

const TAG = "Tercet_probe";

export const activationOnAdd: Probe = {
  assumption: "A sheet can be activated in the batch that adds it.",
  otherwise: copes("It brings the Board forward in a later batch."),
  async run({ batches, scratch }) {
    const name = scratch.newSheetName();
    await batches.send(({ workbook }) => workbook.worksheets.add(name).activate());
    const isActive = await batches.send(({ workbook }) => {
      const active = workbook.worksheets.getActiveWorksheet().load("name");
      return () => active.name === name;
    });
    return isActive ? held() : failed("Another sheet stayed in front.");
  },
};

export const namesInA1: Probe = {
  assumption: "A name's formula comes back in A1 style.",
  otherwise: copes("It asks each name for its range, and reads no formula."),
  async run({ batches, scratch }) {
    const formula = await batches.send((context) => {
      const range = scratch.sheet(context).getRange("B2:C3");
      const name = context.workbook.names.add(scratch.nameFor("style"), range).load("formula");
      return () => String(name.formula);
    });
    const address = formula.slice(formula.lastIndexOf("!") + 1);
    return address === "$B$2:$C$3" ? held() : failed(`B2:C3 came back as ${address}.`);
  },
};

export const namesFollowRows: Probe = {
  assumption: "A name follows its cells when a row is inserted above them.",
  otherwise: suffers("After rows are inserted in its sheets, old cells can stay beside the new ones."),
  async run({ batches, scratch }) {
    const name = scratch.nameFor("rows");
    await batches.send((context) => {
      const sheet = scratch.sheet(context);
      context.workbook.names.add(name, sheet.getRange("A31:B32"));
      sheet.getRange("30:30").insert("Down");
    });
    const row = await batches.send(({ workbook }) => {
      const range = workbook.names.getItem(name).getRange().load("rowIndex");
      return () => range.rowIndex + 1;
    });
    return row === 32 ? held() : failed(`Its cells moved to row 32, and it points at row ${row}.`);
  },
};

export const namesFollowCopies: Probe = {
  assumption: "A copy of a sheet has the sheet's own names, and the workbook's names stay with the original.",
  otherwise: suffers("It may not tell its own sheets from copies of them."),
  async run({ batches, scratch }) {
    const [original, anchor] = [scratch.newSheetName(), scratch.nameFor("copy")];
    const copyId = await batches.send(({ workbook }) => {
      const sheet = workbook.worksheets.add(original);
      sheet.names.add(TAG, sheet.getRange("A1")).visible = false;
      workbook.names.add(anchor, sheet.getRange("A1")).visible = false;
      const copy = sheet.copy("End").load("id");
      return () => copy.id;
    });
    return batches.send(({ workbook }) => {
      const names = workbook.worksheets.getItem(copyId).names.load("items/name");
      const anchored = workbook.names.getItem(anchor).getRange().worksheet.load("name");
      return () => {
        if (anchored.name !== original) return failed("The workbook's name left the original.");
        return names.items.some(({ name }) => name === TAG)
          ? held()
          : failed("The copy lacks the sheet's name.");
      };
    });
  },
};

export const apostropheKeepsText: Probe = {
  assumption: "A leading apostrophe keeps text as text.",
  otherwise: suffers("Players' names and saved games may be changed into numbers, dates or formulas."),
  async run({ batches, scratch }) {
    const texts = ["=1+1", "1e3", "1/2", "TRUE", "007"];
    const values = await batches.send((context) => {
      const sheet = scratch.sheet(context);
      sheet.getRange("A25:E25").values = [texts.map((text) => `'${text}`)];
      const range = sheet.getRange("A25:E25").load("values");
      return (): unknown[] => range.values[0];
    });
    const changed = texts.filter((text, i) => values[i] !== text);
    return changed.length === 0 ? held() : failed(`These came back changed: ${changed.join(", ")}.`);
  },
};

export const bordersShared: Probe = {
  assumption: "Neighbouring cells share the border between them.",
  otherwise: suffers("The cursor of 1994 picking may lack a side, or leave one behind."),
  async run({ batches, scratch }) {
    const edge: Excel.CellBorder = { color: "#FF9900", style: "Continuous", weight: "Thick" };
    const [own, neighbours] = await batches.send((context) => {
      const sheet = scratch.sheet(context);
      sheet.getRange("B27").setCellProperties([[{ format: { borders: { right: edge } } }]]);
      const cells = sheet.getRange("B27:C27").getCellProperties({ format: { borders: { color: true } } });
      return () => {
        const [left, right] = cells.value[0].map(({ format }) => format?.borders);
        return [left?.right, right?.left].map((border) => border?.color?.toUpperCase());
      };
    });
    if (own !== edge.color) return untried("Excel did not give back the border that was set.");
    return neighbours === edge.color
      ? held()
      : failed("One cell's right border is not the next cell's left.");
  },
};
