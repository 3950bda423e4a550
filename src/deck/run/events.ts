import type { Diagnostic } from "../diagnostic";

export interface ShownCard {
  /** The card's index in the pile or hand where it lies, which is how a player names it. */
  index: number;
  text: string;
  /** The card's type in each feature. */
  values: string[];
}

/** What `deal` or `show` displays. */
export interface ShownCards {
  kind: "cards";
  title: string;
  features: string[];
  cards: ShownCard[];
}

/** What a run asks of its host. */
export type RunEvent =
  /** Text to print, without a final line feed. */
  | { kind: "output"; text: string }
  | ShownCards
  /**
   * Pass the answer to the run's `next`, or nothing if input has ended. `complaint` is Deck's own word on why
   * the last answer did not fit.
   */
  | { kind: "input"; prompt: string; complaint?: string }
  /** The program is still working. The host may let others run, or stop by never resuming. */
  | { kind: "working" };

export type Outcome = { kind: "end" } | { kind: "error"; diagnostic: Diagnostic };

export type Run = Generator<RunEvent, Outcome, string | undefined>;

/** A layout as lines of text, without a final line feed. */
export function formatShownCards({ title, cards }: ShownCards): string {
  if (cards.length === 0) return `${title}: no cards`;
  const width = `[${cards[cards.length - 1].index}]`.length + 2;
  return [`${title}:`, ...cards.map(({ index, text }) => `${`[${index}]`.padStart(width)} ${text}`)].join(
    "\n",
  );
}
