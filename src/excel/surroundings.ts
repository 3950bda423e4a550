import type { StoreContents } from "../save/store";
import type { Clock } from "../session/clock";
import type { GameSession } from "../session/game-session";
import type { BatchSender } from "./batch-sender";
import type { Work } from "./event-work";
import type { WorkbookEvent } from "./events";
import type { WorkbookState } from "./workbook-state";
import type { WorkbookStore } from "./workbook-store";

/** What `WorkbookSync` gives those of its parts that load on demand. */
export interface Surroundings {
  session: GameSession;
  workbook: WorkbookState;
  store: WorkbookStore;
  sender: BatchSender;
  clock: Clock;
  request: (work: Work) => Promise<void>;
  handle: (event: WorkbookEvent) => void;
  /** Runs some batches between two paints. */
  ask: <T>(work: () => Promise<T>) => Promise<T>;
  /** Passes a reading of the record to Set and to Deck. */
  load: (contents: StoreContents) => void;
  /** True once `load` has been called. */
  isLoaded?: boolean;
}
