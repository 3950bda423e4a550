/** A module that is fetched when it is first needed, so that plain Set starts with less script. */
export class Lazy<T> {
  /** Undefined until the module has come. */
  value?: T;

  constructor(private readonly fetchModule: () => Promise<T>) {}

  /** After a failure, the next call tries again. */
  async load(): Promise<T> {
    return (this.value ??= await this.fetchModule());
  }
}
