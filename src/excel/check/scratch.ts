// Names the check's sheets and names, so that they can be told from the user's even after a reload, and removes them.
import { SCRATCH_PREFIX } from "../../session/check";
import type { Batches } from "./batches";

const NAME_PREFIX = "Tercet_check_";

/** A hidden name with this ending points at the sheet that the user was on. */
const HOME = "home";

const TOKEN_LENGTH = 7;

/** Excel names a copy like its original, with a number in brackets. */
const SHEET_PATTERN = new RegExp(`^${SCRATCH_PREFIX}[0-9a-z]{${TOKEN_LENGTH}} \\d+~( ?\\(\\d+\\))?$`);
const NAME_PATTERN = new RegExp(`^${NAME_PREFIX}[0-9a-z]{${TOKEN_LENGTH}}_[a-z]+$`);

export class Scratch {
  /** Random, so that no sheet of the user's has one of these names. */
  private readonly token: string;
  /** The name of the sheet that most probes use. */
  readonly mainName: string;
  private sheetCount = 0;

  constructor(seed: string) {
    this.token = seed.padStart(TOKEN_LENGTH, "0").slice(-TOKEN_LENGTH);
    this.mainName = this.newSheetName();
  }

  newSheetName(): string {
    return `${SCRATCH_PREFIX}${this.token} ${++this.sheetCount}~`;
  }

  /** A name for the workbook's scope. `word` is in small letters. */
  nameFor(word: string): string {
    return `${NAME_PREFIX}${this.token}_${word}`;
  }

  sheet({ workbook }: Excel.RequestContext): Excel.Worksheet {
    return workbook.worksheets.getItem(this.mainName);
  }

  /** Makes the main sheet, and notes in the workbook where the user is. The result gives the new sheet's id. */
  queueOpening({ workbook }: Excel.RequestContext): () => string {
    const home = workbook.worksheets.getActiveWorksheet().getRange("A1");
    const sheet = workbook.worksheets.add(this.mainName).load("id");
    workbook.names.add(this.nameFor(HOME), home).visible = false;
    return () => sheet.id;
  }
}

/** Returns to the user's sheet, and deletes the sheets and names of this check and of any earlier one. */
export async function removeScratch(batches: Batches): Promise<void> {
  const { sheets, names, active } = await batches.send(({ workbook }) => {
    const allSheets = workbook.worksheets.load("items/name");
    const allNames = workbook.names.load("items/name");
    const activeSheet = workbook.worksheets.getActiveWorksheet().load("name");
    return () => ({
      sheets: allSheets.items.map(({ name }) => name).filter((name) => SHEET_PATTERN.test(name)),
      names: allNames.items.map(({ name }) => name).filter((name) => NAME_PATTERN.test(name)),
      active: activeSheet.name,
    });
  });
  const home = names.find((name) => name.endsWith(`_${HOME}`));
  // A user who has gone to a sheet of their own stays there. The sheet they came from may be gone or hidden.
  if (home && sheets.includes(active))
    await batches
      .send(({ workbook }) => workbook.names.getItem(home).getRange().worksheet.activate())
      .catch(() => undefined);
  if (sheets.length + names.length === 0) return;
  await batches.send(({ workbook }) => {
    // The sheets go last, since it is by a sheet that the next start knows of leftovers.
    for (const name of names) workbook.names.getItem(name).delete();
    for (const name of sheets) workbook.worksheets.getItem(name).delete();
  });
}
