/** A module that is fetched when it is first needed, so that plain Set starts with less script. */
export class Lazy<T> {
  /** Undefined until the module has come. */
  value?: T;

  constructor(private readonly fetchModule: () => Promise<T>) {}

  /** For one that is there from the start. */
  static of<T>(value: T): Lazy<T> {
    return Object.assign(new Lazy(() => Promise.resolve(value)), { value });
  }

  /** For code that runs only after `load`. */
  get(): T {
    if (!this.value) throw new Error("A part of Tercet has not been loaded.");
    return this.value;
  }

  /** After a failure, the next call tries again. */
  async load(): Promise<T> {
    return (this.value ??= await this.fetchModule());
  }
}

/** Fetches those that have not come. Undefined if all have, so that the caller can go on at once. */
export const loadAll = (parts: readonly Lazy<unknown>[]): Promise<unknown> | undefined =>
  parts.every(({ value }) => value) ? undefined : Promise.all(parts.map((part) => part.load()));
