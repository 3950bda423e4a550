import { ALL_CARDS } from "../cards/card";
import { ALL_CARDS_ADDRESS, CARDS_LAYOUT } from "../sheets/cards";
import { type Custom, fontOf, type Looks, reconcile } from "../sheets/looks";
import type { Font } from "../sheets/picture";
import type { Table } from "../table/table";
import { isDisplaced } from "./layout";
import { rangeOf } from "./line";
import type { Painter } from "./painter";
import type { Survey } from "./survey";

/** Reads the fonts and colours that the user gives cards on the Cards sheet. */
export class CardLooks {
  /** True once the user or a coauthor could have changed them. */
  unread = true;
  /** The fonts as they were last read or painted. */
  private onSheet?: Custom;

  constructor(
    private readonly table: Table,
    private readonly painter: Painter,
  ) {}

  /** Queues the reading. The result takes the fonts in, and is true if some card now looks different. */
  queue({ workbook }: Excel.RequestContext, { ours }: Survey): () => boolean {
    const known = ours.get("cards");
    const font = { name: true, size: true, bold: true, italic: true, underline: true, color: true };
    const cells =
      known &&
      rangeOf(workbook.worksheets.getItem(known.id), ALL_CARDS_ADDRESS).getCellProperties({
        format: { font },
      });
    return () => {
      if (!cells || isDisplaced(known, CARDS_LAYOUT)) return false;
      const fonts = cells.value.map((row) => row.map((cell) => fontIn(cell.format?.font)));
      const before = this.table.state.custom;
      const custom = reconcile(before, this.onSheet, fonts.flat());
      this.onSheet = fonts.flat();
      this.painter.saw("cards", fonts);
      if (JSON.stringify(custom) === JSON.stringify(before)) return false;
      this.table.receive({ custom });
      return true;
    };
  }

  painted(looks: Looks): void {
    this.onSheet = ALL_CARDS.map((card) => fontOf(card, looks));
  }
}

/** Hosts add keys of their own to the reply, and do not agree on the case of a colour. */
function fontIn({
  name,
  size,
  bold,
  italic,
  underline,
  color,
}: Excel.CellPropertiesFont = {}): Partial<Font> {
  return { name, size, bold, italic, underline, color: color?.toUpperCase() };
}
