import type { Value } from "./values";

/** Which cards each player has seen. */
export class Knowledge {
  readonly seen = new Set<Value>();

  forget(items: readonly Value[]): void {
    for (const item of items) this.seen.delete(item);
  }
}
