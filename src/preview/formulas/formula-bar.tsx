import type { JSX } from "preact";
import type { Area } from "../workbook/area";
import { cellAt, type Sheet } from "../workbook/sheet";
import { display, isSpilled } from "../workbook/values";

/** What the selected cell holds, and under that the reason for its error. */
export function FormulaBar({ sheet, cursor }: { sheet: Sheet; cursor: Area }): JSX.Element {
  const cell = cellAt(sheet, cursor.r1, cursor.c1);
  const spilled = isSpilled(cell);
  const { message, skipped, spilledFrom } = ((cell.formula || spilled) && cell.calculated) || {};
  return (
    <div class="formula-bar" role="group" aria-label="Formula bar">
      <i aria-hidden="true">fx</i>
      <span class={spilled ? "formula spilled" : "formula"}>
        {spilled ? `Spilled from ${spilledFrom}` : (cell.formula ?? display(cell, cell.numberFormat))}
      </span>
      <div aria-live="polite">
        {message && (
          <p role="note">
            <strong>{skipped ? "Not calculated." : cell.value}</strong> {message}
          </p>
        )}
      </div>
    </div>
  );
}
