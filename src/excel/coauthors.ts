// Carries shared play over the workbook: reads what coauthors write, and says that this copy is here.
import { viewOf } from "../games/play";
import type { StoreContents } from "../save/store";
import { DeviceMemory } from "../together/device-memory";
import { NO_CARD, type Presence, PRESENCE_FORMAT } from "../together/presence";
import { BEAT_TIME, SILENCE_TIME } from "../together/roster";
import { SharedGame } from "../together/shared-game";
import type { WorkbookEvent } from "./events";
import type { Finish } from "./paint-batch";
import { RecordWatcher } from "./record-watcher";
import { SharedSheets } from "./shared-sheets";
import type { Surroundings } from "./surroundings";
import type { SheetEvent } from "./workbook-state";

/** Surplus sheets do no harm, so a host that will not delete them is not asked for ever. */
const TIDY_TRIES = 5;

export class Coauthors {
  private readonly game: SharedGame;
  private readonly sheets: SharedSheets;
  private readonly watcher: RecordWatcher;
  /** Clicks on a Board that a coauthor has just painted. They wait until it is known what it shows. */
  private held?: WorkbookEvent[];
  private beat = 0;
  private isBeatDue = true;
  /** The presence that was last written, without its beat. */
  private written = "";
  private painted?: Presence["shown"];
  /** The latest presence of a copy that paints. */
  private painter?: Presence;
  private was = { paints: false, hasOthers: false, request: "" };
  private cancelTick?: () => void;
  private isTidying = false;
  private tidyFailures = 0;
  /** True in a game begun alone, until someone else turns up. */
  private isQuiet = false;
  private isLive = true;
  private readonly metAt: number;

  constructor(private readonly around: Surroundings) {
    const { session, workbook, store, sender, clock, request, handle } = around;
    this.metAt = clock.now();
    this.was.paints = !!session.state.play;
    this.game = session.share(
      (controls) => new SharedGame(session, controls, clock, new DeviceMemory(() => localStorage)),
    );
    this.sheets = new SharedSheets(workbook, session.identity.writer);
    this.watcher = new RecordWatcher(store, sender, clock, {
      read: (contents) => {
        if (!this.isLive) return;
        around.load(contents);
        this.hear(contents);
        if (this.sheets.needsTidying(false) && !this.isTidying && this.tidyFailures === 0)
          void request({ steps: ["list"] });
      },
      lost: () => void request({ steps: ["list"] }),
      settled: () => {
        const { held = [] } = this;
        this.held = undefined;
        held.forEach(handle);
      },
    });
    store.expectCoauthors();
    const stop = session.subscribe((cause) => {
      if (session.state.notice?.kind === "removed" && !session.state.play) return this.end(stop);
      if (cause === "start" && !this.game.standing.hasOthers) this.forgetOthers(true);
      this.follow();
    });
  }

  /** After the session has loaded a reading of the whole workbook. */
  listed(contents: StoreContents): void {
    this.hear(contents);
    this.tidy();
  }

  /** True if the event is dealt with here. */
  intercept(event: SheetEvent): boolean {
    const { request, store } = this.around;
    const { role, sheetName } = event;
    if (this.held && role === "board" && (event.type === "selected" || event.type === "clicked"))
      return this.held.push(event) > 0;
    if (event.type === "deleted" && event.remotely) {
      this.sheets.metRival();
      void request({ steps: ["list", "paint"] });
      return true;
    }
    if (event.type !== "changedRemotely" || !role) return false;
    this.isQuiet = false;
    if (!this.game.standing.hasOthers) this.isBeatDue = true;
    if (role === "record") this.watcher.changed(sheetName ?? "", event.address);
    // Any copy may write on the Solver sheet, so each must know if its rows have moved.
    else if (role === "solver") void request({ steps: ["list"] });
    else if (this.game.standing.paints) void request({ steps: ["list", "paint"] });
    else if (role === "board") {
      const isPainters = (text: string): boolean =>
        PRESENCE_FORMAT.read(text).entries[0]?.by === this.painter?.by;
      const column = store.columns.find(
        ({ entries: [first] }) => first?.log === "presence" && isPainters(first.text),
      );
      if (column && this.painter) this.watcher.watch(column);
      if (this.watcher.isReading) this.held ??= [];
    }
    return true;
  }

  /** Presence goes last in a batch, so that the Board shows what it says. */
  readonly finish: Finish = (writer, board) => {
    const cards = board?.slots.map((slot) => slot?.card ?? NO_CARD);
    const painted = cards ? { cards, moves: this.game.standing.moveCount } : this.painted;
    const presence = this.presenceWith(painted);
    const text = JSON.stringify(presence);
    const writes = !this.isQuiet && (this.isBeatDue || text !== this.written);
    if (writes) writer.put("presence", PRESENCE_FORMAT.write({ ...presence, beat: ++this.beat }));
    return () => {
      this.painted = painted;
      if (cards) this.game.sheetShows(cards);
      if (writes) [this.written, this.isBeatDue] = [text, false];
      this.follow();
    };
  };

  private presenceWith(painted: Presence["shown"]): Omit<Presence, "beat"> {
    const { paints, isShared, presence, roster } = this.game.standing;
    return paints && (isShared || roster.present.length > 0)
      ? { ...presence, sheets: this.sheets.names, shown: isShared ? painted : undefined }
      : presence;
  }

  private hear({ presence }: StoreContents): void {
    const { workbook, session } = this.around;
    const known = new Set(this.game.standing.roster.present.map(({ by }) => by));
    const news = this.game.hear(presence.entries.flatMap((text) => PRESENCE_FORMAT.read(text).entries));
    if (this.game.standing.roster.present.some(({ by }) => !known.has(by)))
      [this.isBeatDue, this.isQuiet] = [true, false];
    const painters = news
      .filter(({ sheets }) => sheets)
      .sort((a, b) => (b.shown?.moves ?? 0) - (a.shown?.moves ?? 0));
    this.painter = painters[0] ?? this.painter;

    const { play } = session.state;
    const { paints } = this.game.standing;
    this.sheets.adopt(paints ? undefined : this.painter?.sheets);
    if (play && !paints) {
      const board = (this.game.standing.isShared && this.painter?.shown?.cards) || [
        ...this.game.boardOfOthers(),
      ];
      this.game.sheetShows(board);
      this.painted = undefined;
      workbook.boardPainted({
        ...viewOf(play),
        slots: board.map((card) => (card === NO_CARD ? undefined : { card })),
      });
    }
    this.follow();
  }

  /** Asks for the batches that a change in the company calls for, and keeps the heartbeat going. */
  private follow(): void {
    const { session, workbook, request, clock } = this.around;
    const { company } = session.state;
    if (!company || !this.isLive) return;
    const { was } = this;
    const now = {
      paints: !!company.sheetPlay,
      hasOthers: company.hasOthers,
      request: JSON.stringify(company.sheetPlay?.message),
    };
    this.was = now;
    if (was.hasOthers && !now.hasOthers && now.paints) this.forgetOthers(false);
    // Someone who has waited in vain for a starter has nothing to paint until they press.
    const takesOver =
      now.paints && !was.paints && (was.hasOthers || company.isShared || !workbook.sheet("board"));
    if (takesOver) {
      workbook.forgetPaint();
      void request({ steps: ["list", "paint"] });
    } else if (now.paints && was.paints && now.request !== was.request) void request({ steps: ["paint"] });
    if (
      !this.isQuiet &&
      !workbook.readOnly &&
      (this.isBeatDue || JSON.stringify(this.presenceWith(this.painted)) !== this.written)
    )
      void request({ steps: ["store"] });

    if (now.hasOthers || clock.now() - this.metAt < SILENCE_TIME)
      this.cancelTick ??= clock.after(BEAT_TIME, () => this.tick());
  }

  private tick(): void {
    this.cancelTick = undefined;
    this.isBeatDue ||= this.game.standing.hasOthers;
    this.game.review();
    this.follow();
  }

  /** Clears the presence of those who have left, so that the next opening waits for nobody. */
  private forgetOthers(isAlone: boolean): void {
    this.around.store.replace("presence", []);
    this.isQuiet = isAlone;
    this.isBeatDue = !isAlone;
  }

  private tidy(): void {
    const { ask, sender, request } = this.around;
    if (
      this.isTidying ||
      this.tidyFailures >= TIDY_TRIES ||
      !this.sheets.needsTidying(this.game.standing.paints)
    )
      return;
    this.isTidying = true;
    // Whether it works or not, the workbook is read again, and that shows what is left to do.
    const tidied = ask(async () => {
      await this.sheets.tidy(sender, this.game.standing.paints);
      void request({ steps: ["list", "paint"] });
    });
    void tidied.catch(() => this.tidyFailures++).finally(() => (this.isTidying = false));
  }

  private end(stop: () => void): void {
    this.isLive = false;
    this.cancelTick?.();
    stop();
  }
}
