// A user's Deck programs and the Deck game in progress, kept in the workbook. docs/saves.md has the format.
import { ANSWERS_FORMAT, type AnswersEntry, DECK_FORMAT, type DeckEntry } from "../save/deck";
import { type DeckGame, type DeckGameStart, type GameEntries, gameOf, gameToResume } from "./deck-game";
import { DeckLog } from "./deck-log";
import { type DeckProgram, DeckPrograms, supersedes } from "./deck-programs";
import type { GameSession } from "./game-session";
import type { DeckStore, Workbook } from "./workbook";

export type { DeckGame, DeckGameStart, DeckProgram };

/** After "removed" there are no programs and no game, and a view must not save what it still has. */
export type DeckFilesListener = (news: "changed" | "removed") => void;

/**
 * How many characters Deck's entries may take. A failed batch can leave them there twice, and Set must still open:
 * Excel on the web reads at most 5 MB at once, and settings hold about 1 MB.
 */
const ROOM = { sheet: 2_300_000, settings: 400_000, nowhere: Infinity };

const opened = new WeakMap<Workbook, Promise<DeckFiles>>();

/** Waits until the workbook has been read, and writes nothing. Every call gives the same object. */
export function openDeckFiles(services: { session: GameSession; workbook: Workbook }): Promise<DeckFiles> {
  const { session, workbook } = services;
  const open = async (): Promise<DeckFiles> => {
    const store = await workbook.deckStore();
    if (!store.isRead) await new Promise((resolve) => (store.listener = resolve));
    return new DeckFiles(store, session);
  };
  const files = opened.get(workbook) ?? open();
  opened.set(workbook, files);
  files.catch(() => opened.delete(workbook));
  return files;
}

/** Every change takes effect at once, and the workbook follows. What it cannot take lasts until the pane closes. */
export class DeckFiles {
  /** In the order of their names. A coauthor's changes arrive here. */
  programs: readonly DeckProgram[] = [];
  /** What could not be read or stored, in words. */
  problem?: string;
  private versions: DeckPrograms;
  private readonly deck: DeckLog<DeckEntry>;
  private readonly answers: DeckLog<AnswersEntry>;
  private current?: GameEntries;
  /** False for a game that was only found here. A coauthor may be playing it, and may end it. */
  private isPlayed = false;
  /** The games that this copy has ended or left, until they are dropped. */
  private readonly ended = new Set<string>();
  private stranded: AnswersEntry[];
  private damage?: string;
  private tooLarge: string[] = [];
  private hasChanged = false;
  private count = 0;
  private readonly listeners = new Set<DeckFilesListener>();

  constructor(
    private readonly store: DeckStore,
    private readonly session: GameSession,
  ) {
    const { device } = session.identity;
    this.versions = new DeckPrograms(device);
    this.deck = new DeckLog("deck", DECK_FORMAT, store);
    this.answers = new DeckLog("answers", ANSWERS_FORMAT, store);
    const starts = this.deck.read().filter((entry) => entry.type === "start");
    const game = gameToResume(starts, this.answers.read(), device);
    this.current = game;
    this.stranded = game?.stranded ?? [];
    const { deck, answers } = store.contents;
    if (deck.cutShort || answers.cutShort || this.stranded.length > 0)
      this.damage = "some entries are missing";
    this.reconcile(false);
    store.listener = (news) => this.hear(news);
    session.subscribe(() => this.publish());
  }

  /** Only this copy changes it, whatever coauthors play. */
  get game(): DeckGame | undefined {
    return this.current && gameOf(this.current);
  }

  save(name: string, source: string): void {
    if (this.versions.change(name, source)) this.reconcile(true);
  }

  remove(name: string): void {
    if (this.versions.change(name)) this.reconcile(true);
  }

  /** Takes the place of the game in progress. It keeps its own copy of the source, which may be edited meanwhile. */
  startGame({ name, source, seed, bots, players }: DeckGameStart): void {
    const { device } = this.session.identity;
    const round =
      1 + Math.max(0, ...this.deck.read().map((entry) => (entry.type === "start" ? entry.round : 0)));
    this.leaveGame();
    const seating = { bots: bots && [...bots], players };
    this.current = {
      start: { type: "start", game: this.freshId(), round, device, name, seed, ...seating, source },
      chain: [],
    };
    this.isPlayed = true;
    this.reconcile(true);
  }

  /** Takes what is new since the last call. Without a game, it does nothing. */
  addAnswers(lines: readonly string[], botChoices: readonly number[]): void {
    if (!this.current || lines.length + botChoices.length === 0) return;
    const { start, chain } = this.current;
    const after = chain.at(-1)?.id ?? start.game;
    chain.push({
      game: start.game,
      id: this.freshId(),
      after,
      lines: [...lines],
      botChoices: [...botChoices],
    });
    this.isPlayed = true;
    this.reconcile(true);
  }

  endGame(): void {
    if (!this.current) return;
    this.leaveGame();
    this.reconcile(true);
  }

  subscribe(listener: DeckFilesListener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  private freshId(): string {
    return `${this.session.identity.writer}.${++this.count}`;
  }

  /** A failed batch may have left an earlier game of this device's too. */
  private leaveGame(): void {
    for (const entry of this.deck.read())
      if (entry.type === "start" && entry.device === this.session.identity.device) this.ended.add(entry.game);
    if (this.current) this.ended.add(this.current.start.game);
    this.current = undefined;
  }

  private hear(news: "read" | "lost" | "removed"): void {
    if (news === "read") return this.reconcile(false);
    if (news === "lost") {
      if (this.versions.versions.length === 0 && !this.current) return;
      for (const log of [this.deck, this.answers]) log.storeAgain();
      return this.send();
    }
    this.versions = new DeckPrograms(this.session.identity.device);
    [this.current, this.damage, this.problem, this.programs, this.stranded] = [
      undefined,
      undefined,
      undefined,
      [],
      [],
    ];
    this.reconcile(false);
    for (const listener of [...this.listeners]) listener("removed");
  }

  /** Takes in what the store has, and gives it what it lacks. Only the user's own change also tidies it. */
  private reconcile(isChange: boolean): void {
    const { deck, answers, store } = this;
    this.hasChanged ||= isChange;
    if (isChange && store.place !== "nowhere") this.setDamageAside();
    const [entries, answered] = [deck.read(), answers.read()];
    const stored = entries.filter((entry) => entry.type !== "start");
    this.versions.takeIn(stored);
    const game = this.isPlayed ? this.current : undefined;
    const ended = new Set(isChange ? this.ended : []);
    const starts = entries.filter((entry) => entry.type === "start");
    const staying = new Set(starts.map((start) => start.game).filter((id) => !ended.has(id)));
    if (this.current) staying.add(this.current.start.game);
    const leavingAnswers = isChange ? answered.filter((entry) => !staying.has(entry.game)) : [];
    const leaving = new Set<DeckEntry>(starts.filter((start) => ended.has(start.game)));

    const { unwritten } = store;
    const written = entries.filter((entry) => deck.isWritten(entry, unwritten) && !leaving.has(entry));
    const sizeOf = (list: readonly DeckEntry[]): number =>
      list.reduce((sum, one) => sum + deck.sizeOf(one), 0);
    let room = ROOM[store.place] - sizeOf(written) - this.sizeOfKept;
    for (const entry of answered)
      if (staying.has(entry.game) && answers.isWritten(entry, unwritten)) room -= answers.sizeOf(entry);
    this.tooLarge = [];

    const wanted: DeckEntry[] = [];
    // A removal makes room, and so goes first. A program matters more than a game.
    const versions = [...this.versions.versions].sort(
      (a, b) => Number("source" in a) - Number("source" in b),
    );
    for (const entry of game ? [...versions, game.start] : versions) {
      const earlier = stored.filter((other) => entry.type !== "start" && supersedes(entry, other));
      const isNew = !deck.isWritten(entry, unwritten);
      const freed = sizeOf(earlier.filter((other) => written.includes(other)));
      const growth = (isNew ? deck.sizeOf(entry) : 0) - freed;
      if (growth > Math.max(0, room)) {
        this.tooLarge.push(entry.type === "start" ? "the game in progress" : entry.name);
        leaving.add(entry);
        continue;
      }
      room -= growth;
      wanted.push(entry);
      if (isChange || isNew) for (const other of earlier) leaving.add(other);
    }
    const wantedAnswers: AnswersEntry[] = [];
    for (const entry of game && wanted.includes(game.start) ? game.chain : []) {
      if (!answers.isWritten(entry, unwritten) && (room -= answers.sizeOf(entry)) < 0) {
        this.tooLarge.push("the latest answers");
        break;
      }
      wantedAnswers.push(entry);
    }

    const changes = [deck.update(wanted, [...leaving]), answers.update(wantedAnswers, leavingAnswers)];
    if (isChange) this.ended.clear();
    if (isChange || changes.includes(true)) this.send();
    this.publish(isChange);
  }

  private get sizeOfKept(): number {
    return this.store.contents.kept.entries.reduce((sum, { length }) => sum + length, 0);
  }

  /** Answers whose start cannot be read would otherwise pass for those of a game that has ended. */
  private setDamageAside(): void {
    const [entries, answered] = [this.deck.read(), this.answers.read()];
    const problems = [...this.deck.problems, ...this.answers.problems];
    if (!this.damage && problems.length === 0) return;
    const games = new Set(entries.flatMap((entry) => (entry.type === "start" ? entry.game : [])));
    this.deck.setAside([]);
    this.answers.setAside([...this.stranded, ...answered.filter(({ game }) => !games.has(game))]);
    [this.damage, this.stranded] = [undefined, []];
  }

  private send(): void {
    void this.store.send().then(() => this.reconcile(false));
  }

  private publish(isChange = false): void {
    const problem = this.describeProblems();
    const programs = this.versions.list.map(({ name, source }) => ({ name, source }));
    const isSame =
      programs.length === this.programs.length &&
      programs.every(
        ({ name, source }, i) => name === this.programs[i].name && source === this.programs[i].source,
      );
    if (isSame && problem === this.problem && !isChange) return;
    if (!isSame) this.programs = programs;
    this.problem = problem;
    for (const listener of [...this.listeners]) listener("changed");
  }

  private describeProblems(): string | undefined {
    const { store, tooLarge } = this;
    const problems = [...this.deck.problems, ...this.answers.problems];
    const damage = problems.find(({ reason }) => reason === "damaged")?.detail ?? this.damage;
    const hasFailed = this.session.state.syncError?.kind === "failed";
    const sentences = [
      damage &&
        `Some of Deck's saved data is damaged: ${damage}. What can be read is here, and the rest is kept.`,
      problems.some(({ reason }) => reason === "newer") &&
        "A newer Tercet saved some of Deck's data. It is left as it is.",
      tooLarge.length > 0 &&
        `The workbook has no room for ${tooLarge.join(" or ")}, which will be lost when it closes. ` +
          (store.place === "settings"
            ? "Unprotect the workbook's structure, then save again."
            : "Delete or shorten a program."),
      store.place === "nowhere" &&
        this.hasChanged &&
        "This workbook is read-only, so your Deck programs and game will be lost when it closes.",
      hasFailed &&
        this.hasChanged &&
        store.unwritten.size > 0 &&
        "Your latest Deck changes are not in the workbook yet. Press Repair to try again.",
    ];
    return sentences.filter(Boolean).join(" ") || undefined;
  }
}
