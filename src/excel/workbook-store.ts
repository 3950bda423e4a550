import { type Random, randomFrom } from "../cards/shuffle";
import { contentsOf, type Entry, keyOf } from "../save/block";
import type { LogName, Store, StoreContents } from "../save/store";
import { Lazy } from "../text/lazy";
import type { Page } from "./record-settings";
import { type Column, queueAppending, queueClearing, queueReadingColumns } from "./record-sheet";
import { recordSheetFor } from "./record-target";
import type { WorkbookState } from "./workbook-state";

const SETTINGS = new Lazy(() => import(/* webpackChunkName: "record-settings" */ "./record-settings"));

type Stored = Column | Page;

/** Coauthors choose among this many columns by chance, so that two rarely choose the same. */
const SHARED_COLUMNS = 256;

/** The sheet is read as one rectangle, which a coauthor's column makes wide. So no column grows tall. */
const COLUMN_SIZE = 200;

/** What is kept must be written before what it is a copy of is dropped, and a score before its game's end. */
const WRITING_ORDER: readonly LogName[] = [
  "kept",
  "history",
  "scores",
  "game",
  "preferences",
  "deck",
  "answers",
];

const isColumn = (block: Stored): block is Column => "index" in block;

const isSamePlace = (a: Stored, b: Stored): boolean =>
  isColumn(a)
    ? isColumn(b) && a.sheetName === b.sheetName && a.index === b.index
    : !isColumn(b) && a.key === b.key;

/** What one batch needs to add entries. */
export interface StoreWriter {
  /** Adds entries at this point of the batch. If it fails, they are not tried again. */
  add(log: LogName, texts: readonly string[]): void;
  /** Writes the only entry that this copy has in a list, over its last. */
  put(log: LogName, text: string): void;
  landed(): void;
}

/**
 * Keeps saved data in the record sheet, or in settings where that sheet cannot be made. This copy adds only
 * to blocks that it began itself, and drops a block only after writing what is to stay of it.
 */
export class WorkbookStore implements Store {
  /** True once Deck has stored something. Until then, nothing is written before Play. */
  isUsedByDeck?: boolean;
  /** What has yet to be written. Others only read it. */
  pending: Entry[] = [];
  private blocks: Stored[] = [];
  /** The block that this copy is adding to, for each list. */
  private readonly own = new Map<LogName, Stored>();
  /** The keys of the entries that are to go. */
  private obsolete = new Set<string>();
  /** The keys of the entries that the last batch added with `StoreWriter.add`. */
  private added = new Set<string>();
  private hasCoauthors = false;
  private readonly random: Random;

  constructor(
    private readonly workbook: WorkbookState,
    private readonly writer: string,
  ) {
    this.random = randomFrom(writer);
  }

  append(log: LogName, texts: readonly string[]): void {
    this.pending = [
      ...this.pending,
      ...texts.map((text) => ({ log, text })).filter((entry) => !this.added.delete(keyOf(entry))),
    ];
  }

  /** With `leaving`, the log's other entries stay. */
  replace(log: LogName, texts: readonly string[], leaving?: ReadonlySet<string>): void {
    const goes = (entry: Entry): boolean => entry.log === log && (!leaving || leaving.has(entry.text));
    const known = [...this.blocks.flatMap(({ entries }) => entries), ...this.pending];
    this.obsolete = new Set([...this.obsolete, ...known.filter(goes).map(keyOf)]);
    this.pending = [...this.pending.filter((entry) => !goes(entry)), ...texts.map((text) => ({ log, text }))];
    this.own.delete(log);
  }

  get hasPending(): boolean {
    return this.pending.length > 0;
  }

  /** True if the last reading found nothing. */
  get isEmpty(): boolean {
    return this.blocks.length === 0;
  }

  expectCoauthors(): void {
    this.hasCoauthors = true;
  }

  /** The columns as they were last read or written. */
  get columns(): Column[] {
    return this.blocks.filter(isColumn);
  }

  isOwn(column: Column): boolean {
    return [...this.own.values()].includes(column);
  }

  /** Takes in a reading of only some columns, none of them this copy's own. */
  takeInPart(wasRead: (column: Column) => boolean, columns: readonly Column[]): StoreContents {
    this.blocks = [...this.blocks.filter((block) => !isColumn(block) || !wasRead(block)), ...columns];
    return this.contents();
  }

  /** For a workbook from which Tercet has been removed. */
  reset(): void {
    [this.blocks, this.pending, this.obsolete] = [[], [], new Set()];
    this.own.clear();
    this.isUsedByDeck = false;
  }

  /** Queues the reading of the record sheets. The result gives their columns to `takeIn`. */
  queueReading(context: Excel.RequestContext): () => Column[] {
    const readers = this.workbook.recordSheets.map(({ name }) => queueReadingColumns(context, name));
    return () => readers.flatMap((read) => read());
  }

  /** Fetches the script for settings, if this workbook has any or can have no record sheet. Call it before `takeIn`. */
  async prepare(): Promise<void> {
    const { settings, structureProtected, recordSheets } = this.workbook;
    if (settings.size > 0 || structureProtected || recordSheets.some(({ isProtected }) => isProtected))
      await SETTINGS.load();
  }

  /** Starts again from what the workbook holds, which after a failed batch is any part of what was sent. */
  takeIn(columns: readonly Column[]): StoreContents {
    this.blocks = [...columns, ...(SETTINGS.value?.readPages(this.workbook.settings) ?? [])];
    for (const [log, before] of this.own) {
      const sent = new Set(before.entries.map(keyOf));
      const now = this.blocks.find((block) => isSamePlace(block, before));
      if (now && !now.cutShort && now.entries.every((entry) => sent.has(keyOf(entry))))
        this.own.set(log, now);
      else this.own.delete(log);
    }
    const staying = this.blocks.filter((block) => !this.isObsolete(block));
    const written = new Set(staying.flatMap(({ entries }) => entries.map(keyOf)));
    this.pending = this.pending.filter((entry) => !written.has(keyOf(entry)));
    this.added.clear();
    return this.contents();
  }

  contents(): StoreContents {
    const staying = this.blocks.filter((block) => !this.isObsolete(block));
    const survivors = this.blocks
      .filter((block) => this.isObsolete(block))
      .flatMap((block) => this.survivorsOf(block));
    return contentsOf([...staying, { entries: survivors }, { entries: this.pending }]);
  }

  /** Queues the writing of all that is pending. After a failure, `takeIn` must come before the next call. */
  queueWriting(context: Excel.RequestContext): StoreWriter {
    const { pending, obsolete, workbook } = this;
    const target = recordSheetFor(context, workbook, this.writer);
    const leaving = this.blocks.filter((block) => this.isLeaving(block, target?.name));
    const added = new Set<string>();
    const write = (log: LogName, entries: readonly Entry[]): void => {
      if (entries.length === 0) return;
      if (target) this.queueToColumn(target.sheet(), target.name, log, entries);
      else
        SETTINGS.get().queueAdding(context, entries, this.own.get(log), this.writer, (page) =>
          this.begin(log, page),
        );
    };

    for (const [log, block] of this.own) if (leaving.includes(block)) this.own.delete(log);
    const entries = [...leaving.flatMap((block) => this.survivorsOf(block)), ...pending];
    const distinct = [...new Map(entries.map((entry) => [keyOf(entry), entry])).values()];
    for (const log of WRITING_ORDER)
      write(
        log,
        distinct.filter((entry) => entry.log === log),
      );
    for (const block of leaving) {
      if (!isColumn(block)) context.workbook.settings.getItem(block.key).delete();
      else queueClearing(context.workbook.worksheets.getItem(block.sheetName), block);
    }
    this.blocks = this.blocks.filter((block) => !leaving.includes(block));

    return {
      add(log, texts) {
        const more = texts.map((text) => ({ log, text }));
        more.forEach((entry) => added.add(keyOf(entry)));
        write(log, more);
      },
      put: (log, text) => {
        const own = this.own.get(log);
        if (own) Object.assign(own, { height: 0, entries: [] });
        if (target) write(log, [{ log, text }]);
      },
      landed: () => {
        const sent = new Set(pending);
        this.pending = this.pending.filter((entry) => !sent.has(entry));
        if (this.obsolete === obsolete) this.obsolete = new Set();
        this.added = added;
        target?.landed();
      },
    };
  }

  private queueToColumn(
    sheet: Excel.Worksheet,
    sheetName: string,
    log: LogName,
    entries: readonly Entry[],
  ): void {
    for (let done = 0; done < entries.length; done += COLUMN_SIZE) {
      const own = this.own.get(log);
      const hasRoom = own && isColumn(own) && own.sheetName === sheetName && own.height < COLUMN_SIZE;
      const column = hasRoom
        ? own
        : this.begin<Column>(log, { sheetName, index: this.freeColumn(), height: 0, entries: [] });
      const some = entries.slice(done, done + COLUMN_SIZE);
      column.height = queueAppending(sheet, column, some);
      column.entries = column.entries.concat(some);
    }
  }

  private begin<B extends Stored>(log: LogName, block: B): B {
    this.blocks.push(block);
    this.own.set(log, block);
    return block;
  }

  private freeColumn(): number {
    const taken = new Set(this.columns.map(({ index }) => index));
    let index = this.hasCoauthors || this.workbook.hasCoauthors ? this.random(SHARED_COLUMNS) : 0;
    while (taken.has(index)) index++;
    return index;
  }

  private isObsolete(block: Stored): boolean {
    const isOwn = [...this.own.values()].includes(block);
    return this.obsolete.size > 0 && !isOwn && block.entries.some((entry) => this.obsolete.has(keyOf(entry)));
  }

  /** Settings can be lost, so they move to the sheet once there is one. */
  private isLeaving(block: Stored, sheetName: string | undefined): boolean {
    if (isColumn(block)) return sheetName !== undefined && this.isObsolete(block);
    return this.isObsolete(block) || (sheetName !== undefined && !block.stays);
  }

  private survivorsOf({ entries }: Stored): Entry[] {
    return entries.filter((entry) => !this.obsolete.has(keyOf(entry)));
  }
}
