import { planOf } from "../games/play";
import { loadFormatsFor } from "../save/game";
import { PREFERENCES_FORMAT } from "../save/preferences";
import type { StoreContents } from "../save/store";
import type { GameSession } from "../session/game-session";
import type { Cause } from "../session/state";
import type { BrowserStore } from "./browser-store";

const BY_PLAYER: readonly Cause[] = ["start", "press", "miss", "refusal"];

/** What tabs tell each other besides what is stored: that the sender leads, or its clock as it goes out of view. */
export type Word = "lead" | { game?: string; elapsed: number };

/** Keeps one tab's session in step with the store, and so with every other tab. */
export class Tab {
  /** True if another tab has replaced the game that was being played here, and the player has yet to be told. */
  wasOvertaken = false;
  private isVisible = true;
  private showsGame = true;
  /** True if this is the tab that the player used last. */
  private leads = true;

  /** `tell` calls `hear` in the other tabs. */
  constructor(
    private readonly session: GameSession,
    private readonly store: BrowserStore,
    private readonly tell: (word: Word) => void,
  ) {
    session.subscribe((cause) => {
      if (cause === "start") this.wasOvertaken = false;
      if (BY_PLAYER.includes(cause)) this.takeLead();
      else this.setAttention();
      // The page has no Scores sheet for these to wait for, and they would pile up.
      const { unlisted } = session.state.scores;
      if (unlisted.length > 0) session.markListed(unlisted);
    });
  }

  /** Takes in what the store holds now. */
  async refresh(): Promise<void> {
    const { session, store } = this;
    let contents = store.read();
    for (let loading; (loading = loadFormatsFor(contents.game.entries)); contents = store.read())
      await loading;
    const playing = session.state.play?.game.over === false && session.beginning?.game;
    session.load(contents);
    if (playing && playing !== session.beginning?.game) this.wasOvertaken = true;
    this.followPreferences(contents);
    session.report({});
  }

  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    if (!isVisible) this.tell({ game: this.session.beginning?.game, elapsed: this.session.elapsed });
    this.setAttention();
  }

  setShowsGame(showsGame: boolean): void {
    this.showsGame = showsGame;
    this.setAttention();
  }

  takeLead(): void {
    this.leads = true;
    this.tell("lead");
    this.setAttention();
  }

  hear(word: Word): void {
    const { beginning, state } = this.session;
    if (word === "lead") this.leads = false;
    // Time spent thinking in one tab counts in the others too.
    else if (word.game === beginning?.game && state.play?.game.over === false)
      this.session.catchUp(word.elapsed);
    this.setAttention();
  }

  /** Two windows can both be in view, and only one may move for the computer. */
  private setAttention(): void {
    const { play } = this.session.state;
    const isLeftToAnother = !this.leads && !!play && !!planOf(play.game);
    this.session.setBoardInView(this.isVisible && this.showsGame && !isLeftToAnother);
  }

  /** During a game the session keeps its own, as a coauthor's should. But all tabs are one person's. */
  private followPreferences({ preferences }: StoreContents): void {
    const entries = [...preferences.entries].sort().flatMap((text) => PREFERENCES_FORMAT.read(text).entries);
    const [latest] = entries.sort((a, b) => b.n - a.n);
    if (latest) this.session.suggest(latest.preferences);
  }
}
