import type { LogName, StoreContents } from "../save/store";
import type { DeckStore } from "../session/workbook";
import { ClickListeners } from "./click-listeners";
import type { Surroundings } from "./surroundings";
import type { SheetEvent } from "./workbook-state";

/** What Deck needs of the workbook and plain Set does not: the record before Play, and clicks on its sheet. */
export class DeckWorkbook implements DeckStore {
  listener: DeckStore["listener"];
  readonly clicks: ClickListeners;

  constructor(private readonly around: Surroundings) {
    this.clicks = new ClickListeners(around);
  }

  get isRead(): boolean {
    return !!this.around.isLoaded;
  }

  get contents(): StoreContents {
    return this.around.store.contents();
  }

  get unwritten(): ReadonlySet<string> {
    return new Set(this.around.store.pending.map(({ text }) => text));
  }

  get place(): DeckStore["place"] {
    const { readOnly, structureProtected, recordSheets } = this.around.workbook;
    if (readOnly) return "nowhere";
    return (recordSheets.at(0)?.isProtected ?? structureProtected) ? "settings" : "sheet";
  }

  append(log: LogName, entries: readonly string[]): void {
    this.around.store.append(log, entries);
  }

  replace(log: LogName, entries: readonly string[], leaving: ReadonlySet<string>): void {
    this.around.store.replace(log, entries, leaving);
  }

  send(): Promise<void> {
    const { store, request } = this.around;
    store.isUsedByDeck = true;
    return request({ steps: ["store"] });
  }

  hear(event: SheetEvent): void {
    if (event.type === "deleted" && event.role === "record" && !event.remotely) this.listener?.("lost");
    this.clicks.hear(event);
  }

  reread(): void {
    this.listener?.("read");
  }

  close(): void {
    this.listener?.("removed");
  }
}
