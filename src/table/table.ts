import type { Action } from "../games/game";
import { advance, planOf, type Play, viewOf } from "../games/play";
import { type Preferences, USUAL_PREFERENCES } from "../save/preferences";
import { NO_RECORDS, type Records } from "../save/records";
import type { Press } from "../sheets/board";
import { type Custom, NOTHING_CUSTOM, withoutColours } from "../sheets/looks";
import { Autoplay } from "./autoplay";
import { type Clock, Stopwatch } from "./clock";
import { type Options, optionsAfter, startWith, USUAL_OPTIONS } from "./options";
import { withFinished } from "./records";
import type { Notice, Trouble } from "./workbook";

export interface TableState {
  /** True until the workbook has said whether it holds a game. */
  opening: boolean;
  play?: Play;
  options: Options;
  optionsError?: string;
  preferences: Preferences;
  custom: Custom;
  records: Records;
  notice?: Notice;
  trouble?: Trouble;
}

/** What changed the state. After "form" and "workbook" there is nothing to paint. */
export type Cause = "start" | "move" | "refusal" | "preference" | "form" | "workbook";

export type Listener = (cause: Cause) => void;

const EMPTY: TableState = {
  opening: false,
  options: USUAL_OPTIONS,
  preferences: USUAL_PREFERENCES,
  custom: NOTHING_CUSTOM,
  records: NO_RECORDS,
};

/** The running game. Every press comes here, and takes effect at once; the pane and the sheets follow. */
export class Table {
  private current: TableState = { ...EMPTY, opening: true };
  private readonly listeners = new Set<Listener>();
  private readonly stopwatch: Stopwatch;
  private readonly autoplay: Autoplay;
  /** False for a game that came from the workbook, until someone here presses something. */
  private attended = false;
  private boardInView = true;

  constructor(private readonly clock: Clock) {
    this.stopwatch = new Stopwatch(clock);
    this.autoplay = new Autoplay(clock, (action) => this.act(action));
  }

  get state(): TableState {
    return this.current;
  }

  /** Milliseconds of play, up to this moment. */
  get elapsed(): number {
    return this.stopwatch.read();
  }

  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  dispatch(press: Press): void {
    const { play } = this.current;
    this.attended = true;
    if (press.type !== "newGame") this.act(press);
    else if (!play || play.game.over || play.question === "newGame") this.start();
    else this.update("move", { play: { ...play, question: "newGame", elapsed: this.elapsed } });
  }

  /** Yes or No to the open question. */
  answer(yes: boolean): void {
    const { play } = this.current;
    if (!play?.question) return;
    if (yes)
      this.dispatch(play.question === "ask" ? { type: "command", command: "ask" } : { type: "newGame" });
    else
      this.update("move", {
        play: { ...play, question: undefined, elapsed: this.elapsed },
        optionsError: undefined,
      });
  }

  choose(options: Partial<Options>): void {
    this.update("form", { options: { ...this.current.options, ...options }, optionsError: undefined });
  }

  prefer(change: Partial<Preferences>): void {
    const { preferences, custom } = this.current;
    this.update("preference", {
      preferences: { ...preferences, ...change },
      custom: change.palette ? withoutColours(custom) : custom,
    });
  }

  restoreUsualLooks(): void {
    this.update("preference", { custom: NOTHING_CUSTOM });
  }

  /** Takes in what the workbook holds or reports. */
  receive(news: Partial<Omit<TableState, "options" | "optionsError">>): void {
    if (news.play) {
      this.attended = false;
      this.setClock(news.play);
    }
    // A coauthor's press must not empty a form that is being filled in here.
    const isOtherGame = news.play && news.play.game.seed !== this.current.play?.game.seed;
    const options =
      news.play && isOtherGame ? optionsAfter(news.play.game, this.current.options) : this.current.options;
    this.update("workbook", { ...news, options });
  }

  /** Back to how things were before Play. */
  close(): void {
    this.current = EMPTY;
    this.update("workbook", { notice: { kind: "removed" } });
  }

  setBoardInView(inView: boolean): void {
    this.boardInView = inView;
    this.steer();
  }

  private start(): void {
    const { options } = this.current;
    const play = startWith(options, this.clock);
    if (!play.ok) return this.update("form", { optionsError: play.error });
    this.setClock(play.value);
    this.autoplay.follow(undefined, false);
    this.update("start", {
      play: play.value,
      options: optionsAfter(play.value.game, options),
      optionsError: undefined,
      notice: undefined,
    });
  }

  private act(action: Action): void {
    const { play: before, records } = this.current;
    if (!before) return;
    const { play, refused } = advance(before, action, this.elapsed);
    this.setClock(play);
    const finished = play.game.over && !before.game.over;
    this.update(refused ? "refusal" : "move", {
      play,
      records: finished ? withFinished(records, play, this.clock.wall()) : records,
    });
  }

  private setClock({ game, elapsed }: Play): void {
    this.stopwatch.set(elapsed, !game.over && !viewOf(game).paused);
  }

  private steer(): void {
    const { play } = this.current;
    this.autoplay.follow(play && planOf(play), this.attended && this.boardInView);
  }

  private update(cause: Cause, change: Partial<TableState>): void {
    this.current = { ...this.current, ...change };
    this.steer();
    for (const listener of this.listeners) listener(cause);
  }
}
