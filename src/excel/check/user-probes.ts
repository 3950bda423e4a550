// What only a person can do or see.
import { cardWith } from "../../cards/card";
import { USUAL_PREFERENCES } from "../../save/preferences";
import type { Outcome } from "../../session/check";
import { fontOf, NO_CUSTOM_FONTS, textOf } from "../../sheets/card-style";
import { codeOf } from "./batches";
import { hasSingleClicks } from "./event-log";
import { EVENT_WAIT } from "./event-probes";
import { copes, failed, held, type Probe, suffers, type Tools, untried } from "./probe";

const CELL_EDIT = "InvalidOperationInCellEditMode";

/** How long a batch is given to reach Excel, in milliseconds. */
const TRAVEL_TIME = 1000;

/** Holds all that a question shows. The other probes write below it. */
const STAGE = "A1:F8";

/** Brings the scratch sheet forward, with nothing on show but what `draw` adds. */
async function show(
  { batches, scratch }: Tools,
  selected: string,
  draw: (sheet: Excel.Worksheet) => void,
): Promise<void> {
  await batches.send((context) => {
    const sheet = scratch.sheet(context);
    sheet.activate();
    sheet.getRange(STAGE).clear();
    sheet.getRange("A1:F1").format.columnWidth = 72;
    sheet.getRange("2:4").format.rowHeight = 36;
    sheet.getRange("20:40").rowHidden = true;
    draw(sheet);
    sheet.getRange(selected).select();
  });
}

function drawTarget(sheet: Excel.Worksheet, address: string, label: string): void {
  const cell = sheet.getRange(address);
  cell.values = [[label]];
  cell.setCellProperties([[{ format: { fill: { color: "#FFD23F" }, horizontalAlignment: "Center" } }]]);
  cell.format.verticalAlignment = "Center";
}

export const renamingIsSilent: Probe = {
  assumption: "Renaming a new sheet brings up no dialog.",
  otherwise: copes("It makes its sheets under their final names."),
  async run({ batches, questions, scratch }) {
    const [before, after] = [scratch.newSheetName(), scratch.newSheetName()];
    await batches.send(({ workbook }) => void (workbook.worksheets.add(before).name = after));
    const [no, yes] = ["No message", "It showed one"];
    const text = "A scratch sheet has just been renamed. Did Excel show a message? If so, close it first.";
    return (await questions.ask({ text, answers: [no, yes] })) === no ? held() : failed("You saw a message.");
  },
};

const TARGETS = ["B3", "C3", "D3"];

/** How many of the targets each kind of event was heard for. */
type Clicks = Record<"selected" | "clicked", number>;

/** Two probes judge the same clicks, which the user is asked for once in a check. */
const clicksOf = new WeakMap<Tools, Promise<Clicks>>();

async function askForClicks(tools: Tools): Promise<Clicks> {
  const { batches, events, questions } = tools;
  await show(tools, "A1", (sheet) => TARGETS.forEach((cell, i) => drawTarget(sheet, cell, `Click ${i + 1}`)));
  const [selected, clicked] = [events.record("selected"), events.record("clicked")];
  const count = (heard: string[]): number => TARGETS.filter((cell) => heard.includes(cell)).length;
  const counts = (): Clicks => ({ selected: count(selected()), clicked: count(clicked()) });
  const text = "Click the three yellow cells on the sheet, one after another.";
  await questions.ask({ text, answers: ["I have clicked all three"] }, () =>
    Object.values(counts()).includes(TARGETS.length),
  );
  const expected = TARGETS.length * (hasSingleClicks() ? 2 : 1);
  await batches.waitFor(() => counts().selected + counts().clicked === expected, EVENT_WAIT);
  return counts();
}

async function judgeClicks(tools: Tools, kind: keyof Clicks): Promise<Outcome> {
  const asked = clicksOf.get(tools) ?? askForClicks(tools);
  clicksOf.set(tools, asked);
  const clicks = await asked;
  if (clicks[kind] === TARGETS.length) return held();
  const outcome = failed(`It came for ${clicks[kind]} of ${TARGETS.length} cells.`);
  return Math.max(clicks.selected, clicks.clicked) < TARGETS.length
    ? { ...outcome, otherwise: suffers("Play in the pane, since no kind of event came for every click.") }
    : outcome;
}

export const clicksSelect: Probe = {
  assumption: "A click on a cell raises a selection event.",
  otherwise: copes("It plays on single-click events."),
  run: (tools) => judgeClicks(tools, "selected"),
};

export const clicksAreSingleClicks: Probe = {
  assumption: "A click on a cell raises a single-click event.",
  otherwise: copes("It plays on selection events, and may miss a very quick second click on one cell."),
  run: async (tools) =>
    hasSingleClicks() ? judgeClicks(tools, "clicked") : untried("It needs ExcelApi 1.10."),
};

/** Three cards for each symbol: one of each style, all with three symbols. */
function drawCards(sheet: Excel.Worksheet, address: string, face: "letters" | "shapes"): void {
  const style = { preferences: { ...USUAL_PREFERENCES, face }, customFonts: NO_CUSTOM_FONTS };
  const cards = [0, 1, 2].map((row) =>
    [0, 1, 2].map((column) =>
      cardWith((feature) => ({ symbol: row, count: 2, style: column, colour: row })[feature]),
    ),
  );
  const range = sheet.getRange(address);
  range.values = cards.map((row) => row.map((card) => `'${textOf(card, face)}`));
  range.setCellProperties(
    cards.map((row) =>
      row.map((card) => ({ format: { font: fontOf(card, style), horizontalAlignment: "Center" } })),
    ),
  );
}

/** Shows the cards in a face, and asks a question about them whose answer should be yes. */
async function looksRight(tools: Tools, face: "letters" | "shapes", text: string): Promise<boolean> {
  await show(tools, "A1", (sheet) => drawCards(sheet, "B2:D4", face));
  return (await tools.questions.ask({ text, answers: ["Yes", "No"] })) === "Yes";
}

export const lettersDiffer: Probe = {
  assumption: "The three fonts of the letter cards can be told apart.",
  otherwise: suffers("Choose Shapes in Settings, or give the cards other fonts on the Cards sheet."),
  async run(tools) {
    const text =
      "Look at the sheet. Is the first column heavy, the second slanted, and the third like a typewriter's?";
    return (await looksRight(tools, "letters", text))
      ? held()
      : failed("You saw fonts that were not as described.");
  },
};

export const shapesShow: Probe = {
  assumption: "The nine shapes show, and three fit on a card.",
  otherwise: suffers("Keep to Letters in Settings."),
  async run(tools) {
    const text =
      "Now there are circles, diamonds and squares: solid, patterned and open. Are all nine distinct, with three whole ones in each cell?";
    return (await looksRight(tools, "shapes", text))
      ? held()
      : failed("You saw shapes that were not as described.");
  },
};

export const namesBehindOtherWorkbook: Probe = {
  assumption: "A sheet's names can be read while another workbook is in front.",
  otherwise: copes("It tries again later."),
  async run(tools) {
    const { batches, questions, scratch } = tools;
    await show(tools, "A1", () => undefined);
    const read = (): Promise<void> =>
      batches.send((context) => void scratch.sheet(context).names.load("items/name"));
    await read();
    let refusal: string | undefined;
    const [done, none] = ["I am back", "No other is open"];
    const text = "If another workbook is open, bring it to the front for two seconds, and then come back.";
    const answer = await questions.ask({ text, answers: [done, none] }, async () => {
      await read().catch((error) => (refusal = codeOf(error) === CELL_EDIT ? refusal : codeOf(error)));
      return false;
    });
    if (refusal) return failed(`Excel refused with ${refusal}.`);
    return answer === done ? held() : untried("It needs a second workbook.");
  },
};

export const batchesWaitForTyping: Probe = {
  assumption: "A batch waits while you type in a cell.",
  otherwise: copes("It waits for you itself, and the Board then catches up."),
  async run(tools) {
    const { batches, questions, scratch } = tools;
    await show(tools, "C3", (sheet) => drawTarget(sheet, "C3", "Type here"));
    /** Sends a small batch, and gives the code of its failure. */
    const attempt = (waits: boolean): Promise<string | undefined> =>
      batches
        .sendUnlimited((context) => void (scratch.sheet(context).getRange("C20").values = [[1]]), waits)
        .then(() => undefined, codeOf);
    const isEditing = async (): Promise<boolean> => (await attempt(false)) === CELL_EDIT;
    // office.js releases ranges in a batch of its own. If that were left waiting, no later one could fail.
    await batches.limit(attempt(false));

    const text = "Click the yellow cell and type a letter. Do not press Enter yet.";
    if (await questions.ask({ text, answers: ["I typed, and nothing happened"] }, isEditing))
      return untried(
        "Excel never said that a cell was being edited. Pressing in the pane may have ended the edit.",
      );
    const waiting = attempt(true);
    // The batch must reach Excel before the user is told to leave the cell.
    const early = await Promise.race([waiting, batches.pause(TRAVEL_TIME).then(() => "pending")]);
    if (early === undefined) return untried("The edit ended before a batch could wait for it.");
    await questions.ask({ text: "Now press Enter.", answers: [] }, async () => !(await isEditing()));
    const refusal = await batches.limit(waiting);
    return refusal ? failed(`It failed with ${refusal}.`) : held();
  },
};
