import { isTimed, makeMove, picksOn, planOf, type Play, press, type Pressed, viewOf } from "../games/play";
import type { Preferences } from "../save/preferences";
import type { GameRecord } from "../save/record";
import type { Score } from "../save/scores";
import type { Store, StoreContents } from "../save/store";
import type { Input } from "../sheets/board";
import { NO_CUSTOM_FONTS, withoutColours } from "../sheets/card-style";
import { Attention } from "./attention";
import { Autoplay } from "./autoplay";
import { type Clock, Stopwatch } from "./clock";
import type { Identity, SharedPlay } from "./company";
import { DoubleClicks } from "./double-clicks";
import { type Form, formAfter, loadFor, readForm } from "./form";
import { SavedData } from "./saved-data";
import { resultOf, scoreEntries } from "./scores";
import { BEFORE_PLAY, type Cause, type SessionState } from "./state";

export type Listener = (cause: Cause) => void;

/** What shared play may do to the session. */
export interface Controls {
  saved: SavedData;
  /** Records and shows a press. `took` is its time from seeing the board, if that was not in the pane. */
  act: (step: (play: Play) => Pressed, cause?: Cause, took?: number) => Pressed | undefined;
  start: () => void;
  update: (cause: Cause, change: Partial<SessionState>) => void;
}

/** The running game. Every press comes here and takes effect at once; the pane, the sheets and the store follow. */
export class GameSession {
  private current: SessionState = { ...BEFORE_PLAY, opening: true };
  private readonly listeners = new Set<Listener>();
  private readonly stopwatch: Stopwatch;
  private readonly autoplay: Autoplay;
  private saved: SavedData;
  private shared?: SharedPlay;
  /** When the cards last changed. */
  private boardShownAt = 0;
  private readonly attention = new Attention();
  private readonly doubleClicks: DoubleClicks;

  constructor(
    private readonly clock: Clock,
    private readonly store: Store,
    readonly identity: Identity,
  ) {
    this.saved = new SavedData(store, identity);
    this.doubleClicks = new DoubleClicks(clock);
    this.stopwatch = new Stopwatch(clock);
    this.autoplay = new Autoplay(clock, (move) =>
      this.act((play) => makeMove(play, move, this.elapsed), "computer"),
    );
  }

  get state(): SessionState {
    return this.current;
  }

  /** Milliseconds of play, up to this moment. */
  get elapsed(): number {
    return this.stopwatch.read();
  }

  get isClockRunning(): boolean {
    return this.stopwatch.isRunning;
  }

  /** The entry that began the game. */
  get beginning(): GameRecord["start"] | undefined {
    return this.saved.record?.start;
  }

  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  dispatch(input: Input, onBoard = false): void {
    if (this.doubleClicks.isSecondHalf(input)) return;
    const move = this.take(input, onBoard)?.move;
    const isOneOff =
      input.type === "newGame" || !!this.current.play?.question || (input.type === "player" && !!move);
    if (isOneOff) this.doubleClicks.guard(input);
  }

  dispatchFromRibbon(input: Input): void {
    this.dispatch(input);
    this.update("ribbon", {});
  }

  /** Yes or No to the open question. */
  answer(yes: boolean): void {
    const question = this.current.play?.question;
    if (!question) return;
    this.doubleClicks.forget();
    if (yes)
      return void this.take(
        question === "newGame" ? { type: "newGame" } : { type: "command", command: question },
      );
    this.current = { ...this.current, formError: undefined };
    this.act((play) => ({ play: { ...play, question: undefined, elapsed: this.elapsed } }));
  }

  /** The form's own button. Whoever has filled it in needs no question. */
  submitForm(): void {
    const { play } = this.current;
    if (play && !play.game.over && play.question !== "newGame") return;
    this.doubleClicks.forget();
    this.take({ type: "newGame" });
  }

  fillIn(change: Partial<Form>): void {
    this.update("pane", { form: { ...this.current.form, ...change }, formError: undefined });
    // If this fails, starting tries again and reports it.
    loadFor(this.current.form)?.catch(() => undefined);
  }

  prefer(change: Partial<Preferences>): void {
    const { customFonts } = this.current;
    const preferences = { ...this.current.preferences, ...change };
    if (!this.shared?.keepsToItself(preferences)) this.saved.setPreferences(preferences);
    this.update("preference", {
      preferences,
      customFonts: change.palette ? withoutColours(customFonts) : customFonts,
    });
  }

  /** Sets preferences that are not yet the user's choice, and so are not stored. Stored ones replace them. */
  suggest(change: Partial<Preferences>): void {
    this.update("pane", { preferences: { ...this.current.preferences, ...change } });
  }

  /** Takes in time that was played after the last stored press. */
  catchUp(elapsed: number): void {
    this.stopwatch.set(Math.max(elapsed, this.elapsed), false);
    this.update("pane", {});
  }

  dropCustomFonts(): void {
    this.update("preference", { customFonts: NO_CUSTOM_FONTS });
  }

  /** Takes in what the store holds, when it opens and whenever it has been read again. */
  load(contents: StoreContents): void {
    const { play: before, form, opening } = this.current;
    const { play: stored, isOtherGame, preferences, notice } = this.saved.load(contents);
    const news: Partial<SessionState> = {
      opening: false,
      ...(preferences && (opening || !before) && { preferences }),
    };
    if (stored) {
      // Picks and questions are each device's own. Only a workbook that has just been opened takes up the stored ones.
      const own = before &&
        !isOtherGame && {
          picks: picksOn(stored.game, before.picks),
          question: before.question,
          elapsed: stored.game.over ? stored.elapsed : Math.max(stored.elapsed, this.elapsed),
        };
      news.play = { ...stored, ...own };
      if (!before) news.notice = undefined;
      if (isOtherGame && this.saved.record) news.form = formAfter(this.saved.record.choices, form);
      if (!before) this.attention.opened();
      this.follow(news.play);
    }
    if (notice) news.notice = notice;
    const scores = this.saved.scores.all;
    const isNews = stored || preferences || opening;
    if (isNews || notice || JSON.stringify(scores) !== JSON.stringify(this.current.scores))
      this.update(isNews ? "load" : "pane", { ...news, scores });
  }

  /** For when others may have the workbook open. */
  share<S extends SharedPlay>(make: (controls: Controls) => S): S {
    const [act, start, update] = [this.act.bind(this), this.start.bind(this), this.update.bind(this)];
    return (this.shared = make({ saved: this.saved, act, start, update }));
  }

  /** Shows what the workbook has to report. */
  report(news: Partial<Pick<SessionState, "opening" | "notice" | "syncError" | "customFonts">>): void {
    this.update("pane", news);
  }

  /** Notes that these scores are on the Scores sheet. */
  markListed(scores: readonly Score[]): void {
    this.saved.scores.add(scores.map(({ id }) => ({ type: "listed", id })));
    this.update("pane", { scores: this.saved.scores.all });
  }

  /** Back to how things were before Play. */
  close(): void {
    this.shared?.stop();
    this.shared = undefined;
    this.saved = new SavedData(this.store, this.identity);
    this.current = BEFORE_PLAY;
    this.update("pane", { notice: { kind: "removed" } });
  }

  setBoardInView(inView: boolean): void {
    this.attention.setBoardInView(inView);
    this.attend();
  }

  /** For when the user works on another sheet. */
  lookAway(): void {
    this.attention.lookedAway();
    this.attend();
  }

  private take(input: Input, onBoard = false): Pressed | undefined {
    const { play } = this.current;
    this.attention.pressed();
    const taken = this.shared?.take(input, onBoard);
    if (taken) return taken;
    if (input.type !== "newGame") return this.act((play) => press(play, input, this.elapsed));
    if (!play || play.game.over || play.question === "newGame") return void this.start();
    return this.act((play) => ({ play: { ...play, question: "newGame", elapsed: this.elapsed } }));
  }

  private start(): void {
    const { form } = this.current;
    const loading = loadFor(form);
    if (loading) return this.startAfter(loading);
    const start = readForm(form, this.clock);
    if (!start.ok) return this.update("pane", { formError: start.error });
    const { beginning, current } = this;
    // A puzzle that is left after a hint has given some of its answers away, as a finished one has.
    if (
      beginning &&
      current.play?.game.kind === "puzzle" &&
      current.play.game.hints > 0 &&
      !current.play.game.over
    )
      this.saved.scores.addResult({ ...resultOf(beginning, current.play, this.clock.wall()), end: "left" });
    // Preferences from before a reload are not in the store yet.
    if (
      !this.saved.preferences &&
      JSON.stringify(current.preferences) !== JSON.stringify(BEFORE_PLAY.preferences)
    )
      this.saved.setPreferences(current.preferences);
    const play = this.saved.startGame(start.value);
    this.follow(play);
    this.autoplay.follow(undefined, false);
    this.update("start", {
      play,
      form: formAfter({ kind: start.value.kind, ...start.value.options }, form),
      formError: undefined,
      notice: undefined,
      scores: this.saved.scores.all,
    });
  }

  private startAfter(loading: Promise<unknown>): void {
    const { play } = this.current;
    loading.then(
      // A second press may have started the game meanwhile.
      () => this.current.play?.game === play?.game && this.start(),
      () =>
        this.update("pane", {
          formError: "A part of Tercet could not be loaded. Is its server still running?",
        }),
    );
  }

  private act(step: (play: Play) => Pressed, cause: Cause = "press", took?: number): Pressed | undefined {
    if (!this.current.play) return undefined;
    const pressed = step(this.current.play);
    const { move, refused } = pressed;
    const { company } = this.current;
    // Every entry makes each coauthor read the record, so in a shared game picks are not stored.
    if (move || !company?.hasOthers || (company.sheetPlay && !company.isShared))
      this.saved.addPress(pressed, Math.round(took ?? this.clock.now() - this.boardShownAt));
    const play = (move && this.shared?.judged(pressed.play)) ?? pressed.play;
    this.follow(play);
    const isMiss = move?.type === "claim" && play.picks.missed;
    this.update(refused ? "refusal" : isMiss ? "miss" : cause, {
      play,
      ...(play.game.over && { scores: this.saved.scores.all }),
    });
    return pressed;
  }

  /** Sets the clocks for the play that is about to be shown, and scores it if it is over. */
  private follow(play: Play): void {
    const { over, board } = play.game;
    this.stopwatch.set(play.elapsed, false);
    if (board.join() !== this.current.play?.game.board.join()) this.boardShownAt = this.clock.now();
    if (over && this.saved.record && this.saved.needsScore)
      this.saved.scores.add(scoreEntries(this.saved.record.start, play, this.clock.wall()));
  }

  /** Runs or stops the clock and the computer. Neither waits for one player where several race. */
  private setTimers(): void {
    const { attention } = this;
    const { play, company } = this.current;
    const view = play && viewOf(play);
    const isRace = !!company?.isShared && company.hasOthers;
    const isOn = !!view && !view.over && !view.paused;
    this.stopwatch.run(isOn && (isRace || (isTimed(view) ? attention.seesCards : attention.clockRuns)));
    const plan = play && (!company || company.sheetPlay) ? planOf(play.game) : undefined;
    const computerWaitsFor = plan && !isRace ? attention.computerWaitsFor : undefined;
    // The computer also waits for a claim that a player has begun, and for the answer to a question.
    const isFree = !computerWaitsFor && play?.picks.seat === undefined && !play?.question;
    this.autoplay.follow(plan, isRace || isFree);
    if (computerWaitsFor !== this.current.computerWaitsFor)
      this.current = { ...this.current, computerWaitsFor };
  }

  private attend(): void {
    const before = this.current;
    this.setTimers();
    if (this.current !== before) this.update("pane", {});
  }

  private update(cause: Cause, change: Partial<SessionState>): void {
    this.current = { ...this.current, ...change };
    const company = this.current.play && this.shared?.company(this.current.play);
    if (company) this.current.company = company;
    this.setTimers();
    for (const listener of this.listeners) listener(cause);
  }
}
