import type { Unreadable } from "../save/format";
import { GAME_FORMAT } from "../save/game";
import { PREFERENCES_FORMAT, USUAL_PREFERENCES } from "../save/preferences";
import { NO_RECORDS, type Records, RECORDS_FORMAT, type Score } from "../save/records";
import type { Table, TableState } from "../table/table";
import { Slot } from "./storage";
import type { Survey } from "./survey";

/** Keeps the table and the workbook's three settings alike. */
export class Saves {
  private readonly game = new Slot(GAME_FORMAT);
  private readonly preferences = new Slot(PREFERENCES_FORMAT);
  private readonly records = new Slot(RECORDS_FORMAT);

  constructor(private readonly table: Table) {}

  /** Gives the table whatever somebody else has stored. True if the sheets must now be painted anew. */
  receive({ settings, ours }: Survey): boolean {
    const { opening } = this.table.state;
    const hadGame = !this.game.isEmpty;
    const [game, preferences, records] = [
      this.game.receive(settings),
      this.preferences.receive(settings),
      this.records.receive(settings),
    ];
    // A coauthor has removed Tercet.
    if (hadGame && this.table.state.play && settings.size === 0 && ours.size === 0) {
      this.table.close();
      return false;
    }
    const news: Partial<TableState> = { opening: false };
    const report = (what: "game" | "preferences" | "records", error: Unreadable): void => {
      news.notice = { kind: "unreadable", what, ...error };
    };
    if (records?.ok) news.records = records.value;
    else if (records) report("records", records.error);
    if (preferences?.ok) news.preferences = preferences.value;
    else if (preferences) report("preferences", preferences.error);
    if (game?.ok) {
      // Nobody remembers a first press from before the workbook was closed.
      if (opening) delete game.value.question;
      news.play = game.value;
      // A game makes any earlier word of its absence untrue.
      if (!this.table.state.play && !news.notice) news.notice = undefined;
    } else if (game) {
      news.play = undefined;
      report("game", game.error);
    } else if (opening && !this.table.state.play && ours.has("board")) news.notice ??= { kind: "noSave" };
    this.table.receive(news);
    return !!(game?.ok || preferences?.ok);
  }

  /** Stores what has changed here, and never what was only read. Call the results on success. */
  queue(context: Excel.RequestContext, { settings }: Survey): (() => void)[] {
    const { play, preferences, records } = this.table.state;
    const store = <T>(slot: Slot<T>, value: T, unset?: T): (() => void)[] =>
      value === unset || slot.holds(value) ? [] : [slot.queue(context, settings, value)];
    if (!play) return [];
    // The score goes first, because a game that is stored as over will not end a second time.
    return [
      ...store(this.records, records, NO_RECORDS),
      ...store(this.game, play),
      ...store(this.preferences, preferences, USUAL_PREFERENCES),
    ];
  }

  /** Stores that these scores are on their sheet. Call the result on success. */
  queueListed(context: Excel.RequestContext, { settings }: Survey, listed: readonly Score[]): () => void {
    const before = this.table.state.records;
    const after = withoutScores(before, listed);
    const landed = this.records.queue(context, settings, after);
    return () => {
      landed();
      const { records } = this.table.state;
      this.table.receive({ records: records === before ? after : withoutScores(records, listed) });
    };
  }
}

function withoutScores(records: Records, listed: readonly Score[]): Records {
  return { ...records, unlisted: records.unlisted.filter((score) => !listed.includes(score)) };
}
