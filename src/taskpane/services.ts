import type { ExcelCheck } from "../session/check";
import type { Clock } from "../session/clock";
import type { GameSession } from "../session/game-session";
import type { Workbook } from "../session/workbook";

/** What the views are given that the pane and the web page share. */
export interface GameServices {
  session: GameSession;
  clock: Clock;
  /** The address of the web page, for links to a game. */
  pageUrl: string;
}

/** What every view of the pane is given. */
export interface Services extends GameServices {
  workbook: Workbook;
  /** Fetches the script of "Check this Excel". */
  loadCheck: () => Promise<ExcelCheck>;
}
