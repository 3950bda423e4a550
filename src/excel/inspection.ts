// The second batch of opening: it reads inside the sheets that the listing has found.
import type { GameSession } from "../session/game-session";
import { reconcile } from "../sheets/card-style";
import { CARDS_LAYOUT } from "../sheets/cards";
import type { Font } from "../sheets/picture";
import type { BatchSender } from "./batch-sender";
import { queueReadingFonts } from "./card-fonts";
import { isDisplaced } from "./layout";
import { queueSheetNames } from "./read-workbook";
import type { Column } from "./record-sheet";
import type { WorkbookState } from "./workbook-state";
import type { WorkbookStore } from "./workbook-store";

export interface Inspection {
  /** Absent if the record was not read. */
  columns?: Column[];
  /** True if some card now looks different. */
  fontsChanged: boolean;
}

/** Reads our sheets' names and the cards' fonts, and the record if a store is given. */
export async function inspect(
  sender: BatchSender,
  workbook: WorkbookState,
  session: GameSession,
  store?: WorkbookStore,
): Promise<Inspection> {
  if (workbook.roles.length === 0 && workbook.recordSheets.length === 0) {
    workbook.fontsRead();
    return { columns: store && [], fontsChanged: false };
  }
  const { names, fonts, columns } = await sender.send((context) => {
    const readNames = workbook.roles.flatMap((role) => {
      const sheet = workbook.sheet(role);
      return sheet ? [[role, queueSheetNames(context, sheet.id)] as const] : [];
    });
    const cards = workbook.sheet("cards");
    const readFonts = cards && queueReadingFonts(context, cards.id);
    const readColumns = store?.queueReading(context);
    return () => ({
      names: readNames.map(([role, read]) => [role, read()] as const),
      fonts: readFonts?.(),
      columns: readColumns?.(),
    });
  });
  for (const [role, formulas] of names) workbook.namesRead(role, formulas);
  return { columns, fontsChanged: takeFonts(fonts, workbook, session) };
}

function takeFonts(
  fonts: Partial<Font>[][] | undefined,
  workbook: WorkbookState,
  session: GameSession,
): boolean {
  const cards = workbook.sheet("cards");
  const { onSheet } = workbook.cardFonts;
  const isUsable = fonts && cards && !isDisplaced(cards, CARDS_LAYOUT);
  workbook.fontsRead(isUsable ? fonts.flat() : onSheet);
  if (!isUsable) return false;
  workbook.painted.saw("cards", fonts);
  const before = session.state.customFonts;
  const customFonts = reconcile(before, onSheet, fonts.flat());
  if (JSON.stringify(customFonts) === JSON.stringify(before)) return false;
  session.report({ customFonts });
  return true;
}
