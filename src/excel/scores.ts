import type { Score } from "../save/scores";
import { difference } from "../sheets/difference";
import { isListed, SCORE_FORMATS, SCORES_HEADER, SCORES_PICTURE, scoreRow } from "../sheets/scores";
import { literal, queuePatch } from "./cells";
import { type BatchSender } from "./batch-sender";
import type { OurSheet } from "./workbook-state";

const COLUMNS = SCORES_PICTURE.layout.area;

/** In points: room for the longest game and variant. */
const WIDE_GAME_COLUMN = 180;

/** Adds each finished game to the Scores sheet, exactly once. */
export class ScoreList {
  readonly picture = SCORES_PICTURE;
  private readonly found = new Set<string>();
  private emptied = false;

  /** Looks for the scores on the sheet, wherever they may have been sorted to. */
  async check(sender: BatchSender, known: OurSheet | undefined, scores: readonly Score[]): Promise<void> {
    if (known) {
      const dates = await sender.send(({ workbook }) => {
        const sheet = workbook.worksheets.getItem(known.id);
        const used = (address: string): Excel.Range => sheet.getRange(address).getUsedRangeOrNullObject(true);
        const [all, first] = [used(COLUMNS), used("A:A").load("values")];
        return () => (all.isNullObject ? undefined : first.isNullObject ? [] : first.values.flat());
      });
      this.emptied = dates === undefined;
      for (const score of scores) if (isListed(score, dates ?? [])) this.found.add(score.id);
    }
  }

  /** Excel finds the end of the list itself, so a row costs the same at any length, and nothing is read. */
  queue(sheet: Excel.Worksheet, scores: readonly Score[], isNew: boolean): void {
    const header = this.emptied && difference([], SCORES_HEADER);
    if (header) queuePatch(sheet, header);
    this.emptied = false;
    for (const [i, score] of scores.filter((score) => !this.found.has(score.id)).entries()) {
      const row = isNew
        ? sheet.getRange(`A${i + 2}:F${i + 2}`)
        : sheet
            .getRange(COLUMNS)
            .getUsedRange(true)
            .getLastRow()
            .getOffsetRange(1, 0)
            .getEntireRow()
            .getIntersection(COLUMNS);
      row.numberFormat = [SCORE_FORMATS];
      row.values = [scoreRow(score).map(literal)];
      // A comma comes before the name of a variant, and before a remark.
      if (score.game.includes(",")) sheet.getRange("B1").format.columnWidth = WIDE_GAME_COLUMN;
    }
  }
}
