import type { Input } from "../sheets/board";
import type { Clock } from "./clock";

/** The longest double click, as Windows has it unless told otherwise. */
const DOUBLE_CLICK_TIME = 500;

/** Drops the second half of a double click, where that would confirm a question or begin another claim. */
export class DoubleClicks {
  private last?: { key: string; at: number };

  constructor(private readonly clock: Clock) {}

  /** To be asked of every input. */
  isSecondHalf(input: Input): boolean {
    const isRepeat =
      this.last?.key === JSON.stringify(input) && this.clock.now() - this.last.at < DOUBLE_CLICK_TIME;
    if (!isRepeat) this.forget();
    return isRepeat;
  }

  forget(): void {
    this.last = undefined;
  }

  /** For an input that is not to count twice. */
  guard(input: Input): void {
    this.last = { key: JSON.stringify(input), at: this.clock.now() };
  }
}
