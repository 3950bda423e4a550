import type { Format, Unreadable } from "../save/format";
import type { Result } from "../text/result";

const MOST_IN_DOUBT = 20;

/** One stored value, in a setting of the workbook. */
export class Slot<T> {
  /** What the workbook is known to hold. */
  private stored: unknown;
  /** The very object that it stands for, if the table has had it. */
  private value?: T;
  private readable = true;
  /** What was sent in batches that failed or went silent. Finding one of these later is no news. */
  private inDoubt: string[] = [];

  constructor(private readonly format: Format<T>) {}

  get isEmpty(): boolean {
    return this.stored === undefined;
  }

  /** What somebody else has stored since we last looked or wrote, if anything. */
  receive(settings: ReadonlyMap<string, unknown>): Result<T, Unreadable> | undefined {
    const [before, found] = [this.stored, settings.get(this.format.key)];
    if (JSON.stringify(found) === JSON.stringify(before)) return undefined;
    this.stored = found;
    const news =
      found === undefined || this.inDoubt.includes(found as string) ? undefined : this.format.parse(found);
    this.readable = news?.ok ?? true;
    this.value = news?.ok ? news.value : undefined;
    return news;
  }

  holds(value: T): boolean {
    return value === this.value;
  }

  /** Stores a value. What could not be read is first copied to a key of its own. Call the result on success. */
  queue({ workbook }: Excel.RequestContext, settings: ReadonlyMap<string, unknown>, value: T): () => void {
    const text = this.format.make(value);
    if (!this.readable) workbook.settings.add(this.keyToKeep(settings), this.stored);
    workbook.settings.add(this.format.key, text);
    this.inDoubt = [...this.inDoubt.slice(-MOST_IN_DOUBT), text];
    return () => {
      [this.stored, this.value, this.readable] = [text, value, true];
      this.inDoubt = this.inDoubt.filter((sent) => sent !== text);
    };
  }

  private keyToKeep(settings: ReadonlyMap<string, unknown>): string {
    for (let n = 1; ; n++) {
      const key = `${this.format.key}.kept.${n}`;
      if (!settings.has(key) || JSON.stringify(settings.get(key)) === JSON.stringify(this.stored)) return key;
    }
  }
}
