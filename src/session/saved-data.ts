import type { Play } from "../games/play";
import { damaged, type Unreadable } from "../save/format";
import { GAME_FORMAT, type GameEntry, RULES_VERSION, type StartEntry } from "../save/game";
import { Log } from "../save/log";
import { type Preferences, PREFERENCES_FORMAT, type PreferencesEntry } from "../save/preferences";
import { type Fold, GameRecord } from "../save/record";
import type { Store, StoreContents } from "../save/store";
import type { Identity } from "./company";
import { SavedScores } from "./saved-scores";
import type { Notice } from "./workbook";

/** What a store turned out to hold that the session did not have. */
export interface Loaded {
  play?: Play;
  /** True if `play` is another game than the session's, and not the same one further on. */
  isOtherGame?: boolean;
  preferences?: Preferences;
  notice?: Notice;
}

/** The session's game, scores and preferences as entries. What the store loses of them is stored again. */
export class SavedData {
  record?: GameRecord;
  /** For a game that others may have joined. */
  fold?: Fold;
  preferences?: PreferencesEntry;
  readonly scores: SavedScores;
  /** Games from version 1 that another installation left beside a later game. Nobody here has seen them. */
  private unseen: GameEntry[] = [];
  private isFirstLoad = true;
  private readonly gameLog: Log<GameEntry>;
  private readonly preferenceLog: Log<PreferencesEntry>;

  constructor(
    store: Store,
    private readonly identity: Identity,
  ) {
    this.gameLog = new Log("game", GAME_FORMAT, store);
    this.scores = new SavedScores(store);
    this.preferenceLog = new Log("preferences", PREFERENCES_FORMAT, store);
  }

  /** Begins a new record. The last game's goes, so that the store does not grow from game to game. */
  startGame(start: Omit<StartEntry, "type" | "game" | "round" | "rules">): Play {
    const round = (this.record?.start.round ?? 0) + 1;
    // A puzzle with a typed seed is known to be aided already.
    const repeat =
      start.kind === "puzzle" &&
      !start.arranged &&
      this.scores.all.results.some(
        ({ puzzle, variant = "set" }) => puzzle === start.seed && variant === start.options.variant,
      );
    this.scores.compact(this.record?.id);
    this.record = new GameRecord({
      type: "start",
      game: `${this.identity.writer}-${round}`,
      round,
      device: this.identity.device,
      rules: RULES_VERSION,
      ...start,
      ...(repeat && { repeat }),
    });
    this.gameLog.setAside(this.unseen.splice(0));
    this.gameLog.replace(this.record.entries);
    return this.record.replay(this.fold).play;
  }

  addPress(pressed: Parameters<GameRecord["addPress"]>[0], took: number): void {
    const { record } = this;
    if (record)
      this.gameLog.add([record.addPress(pressed, this.identity.writer, took)], () => record.soundEntries);
  }

  /** False for a game that has its score, or that was over before it was migrated. */
  get needsScore(): boolean {
    const { record } = this;
    return !!record?.moves.some(({ move }) => move.type !== "join") && !this.scores.has(record.id);
  }

  setPreferences(preferences: Preferences): void {
    this.preferences = { n: (this.preferences?.n ?? 0) + 1, preferences };
    this.preferenceLog.replace([this.preferences]);
  }

  load(contents: StoreContents): Loaded {
    const scores = this.loadScores(contents);
    const { notice, ...preferences } = this.loadPreferences(contents);
    const game = this.loadGame(contents);
    this.isFirstLoad = false;
    return { ...game, ...preferences, notice: game.notice ?? notice ?? scores.notice };
  }

  private loadGame({ game: stored }: StoreContents): Loaded {
    const { entries, problem } = this.gameLog.read(stored);
    const before = this.record;
    const record = (this.record = GameRecord.latestIn([...entries, ...(before?.entries ?? [])]));
    this.unseen = entries.filter(({ type, game }) => type === "snapshot" && game !== record?.id);
    const replayed = record?.replay(this.fold);
    const isIncomplete = stored.cutShort || (replayed?.hasGap ?? entries.length > 0);
    const notice = this.noticeOf("game", this.gameLog, isIncomplete, problem, !!record);
    if (!record) return { notice };
    this.gameLog.add(record.entries, () => record.soundEntries);
    const isOtherGame = record.id !== before?.id;
    const isNews = isOtherGame || record.moves.length > before.moves.length;
    return { notice, ...(isNews && { play: replayed?.play, isOtherGame }) };
  }

  private loadScores(contents: StoreContents): Loaded {
    const { problem, partlySound } = this.scores.load(contents, this.record?.id);
    const cutShort = contents.scores.cutShort || contents.history.cutShort;
    return { notice: this.noticeOf("scores", this.scores, cutShort, problem, partlySound) };
  }

  private loadPreferences({ preferences: stored }: StoreContents): Loaded {
    const { entries, problem } = this.preferenceLog.read(stored);
    const before = this.preferences;
    const latest = entries.reduce((a, b) => (a && a.n >= b.n ? a : b), before);
    this.preferences = latest;
    if (latest) this.preferenceLog.add([latest], () => [latest]);
    const notice = this.noticeOf("preferences", this.preferenceLog, false, problem, false);
    return { notice, ...(latest !== before && { preferences: latest?.preferences }) };
  }

  /** Once the workbook is open, a missing entry is no damage: it is on its way, or is stored again. */
  private noticeOf(
    what: "game" | "scores" | "preferences",
    log: Pick<Log<object>, "markDamaged">,
    isIncomplete: boolean,
    unreadable: Unreadable | undefined,
    partlySound: boolean,
  ): Notice | undefined {
    const problem =
      unreadable ?? (this.isFirstLoad && isIncomplete ? damaged("some entries are missing") : undefined);
    if (!problem) return undefined;
    if (!unreadable) log.markDamaged();
    return { kind: "unreadable", what, partlySound, ...problem };
  }
}
