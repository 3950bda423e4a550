import { DECK_LAYOUT, type DeckSheet } from "../sheets/deck";
import type { Services } from "./services";

/** The longest double click, as Windows has it unless told otherwise. */
const DOUBLE_CLICK_TIME = 500;

/** Paints the Deck sheet, and passes on the clicks that were made on the question that waits. */
export class DeckSheetPainter {
  private question?: object;
  /** What the sheet is known to show. */
  private landed?: { question?: object; answers: DeckSheet["answers"] };
  private paintsUnderWay = 0;
  /** `at` moves on to when the click's result reached the sheet, since on a slow host people click again. */
  private lastClick?: { address: string; at: number; isPainted: boolean };

  constructor(
    private readonly services: Pick<Services, "workbook" | "session" | "clock">,
    private readonly onAnswer: (answer: string) => void,
  ) {
    services.workbook.onClick(DECK_LAYOUT, (address) => this.hear(address));
  }

  get exists(): boolean {
    return this.paintsUnderWay > 0 || this.services.workbook.nameOf(DECK_LAYOUT) !== undefined;
  }

  /** Without a sheet, the old one stays on show. Clicks count only on a sheet that was shown for `question`. */
  show(sheet: DeckSheet | undefined, question: object | undefined, bringForward: boolean): void {
    const { workbook, clock } = this.services;
    this.question = question;
    if (!sheet) return;
    const click = this.lastClick;
    this.paintsUnderWay++;
    void workbook.show(sheet.picture, bringForward).then(() => {
      this.paintsUnderWay--;
      this.landed = { question, answers: sheet.answers };
      if (click && !click.isPainted) [click.at, click.isPainted] = [clock.now(), true];
    });
  }

  private hear(address: string): void {
    const { landed, lastClick, question } = this;
    const now = this.services.clock.now();
    const answer = question && landed?.question === question ? landed.answers.get(address) : undefined;
    const isRepeat = lastClick?.address === address && now - lastClick.at < DOUBLE_CLICK_TIME;
    if (answer === undefined || isRepeat || this.isFailing) return;
    this.lastClick = { address, at: now, isPainted: false };
    this.onAnswer(answer);
  }

  /** A paint also comes to an end by giving up, and then nobody knows what the sheet shows. */
  private get isFailing(): boolean {
    const { session, workbook } = this.services;
    const error = session.state.syncError;
    if (error?.kind === "locked") return error.sheets.includes(workbook.nameOf(DECK_LAYOUT) ?? "");
    return !!error && error.kind !== "structure";
  }
}
