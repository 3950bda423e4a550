import type { ExcelCheck } from "../session/check";
import type { Clock } from "../session/clock";
import type { GameSession } from "../session/game-session";
import type { Workbook } from "../session/workbook";

/** What every view of the pane is given. */
export interface Services {
  session: GameSession;
  workbook: Workbook;
  clock: Clock;
  /** Fetches the script of "Check this Excel". */
  loadCheck: () => Promise<ExcelCheck>;
}
