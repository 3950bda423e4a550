import type { Card } from "../cards/card";
import { placesOf } from "../games/board";
import type { Join, Move } from "../games/game";
import { historyOf } from "../games/history";
import { NO_PICKS } from "../games/picks";
import { makeMove, picksOn, type Play, press, type Pressed } from "../games/play";
import { type Preferences, USUAL_PREFERENCES } from "../save/preferences";
import type { Clock } from "../session/clock";
import type { Company, SharedPlay } from "../session/company";
import { loadFor, readForm } from "../session/form";
import type { Controls, GameSession } from "../session/game-session";
import { type Input, TAKEN_CARD } from "../sheets/board";
import { companyView, say } from "./company-view";
import type { DeviceMemory } from "./device-memory";
import { AGREED, NO_CARD, type Presence, type Proposal } from "./presence";
import { boardKey, explainLate, referee } from "./referee";
import { Standing } from "./standing";

const summaryOf = (company?: Company): string =>
  JSON.stringify({ ...company, sheetPlay: company?.sheetPlay?.message });

/** Turns this player's presses into joins, claims and requests, in a game that others may be watching or playing. */
export class SharedGame implements SharedPlay {
  readonly standing: Standing;
  /** The cards on this copy's Board sheet, and since when. */
  shown?: { cards: readonly Card[]; since: number };
  private readonly toldLate = new Set<string>();
  /** The game that this player was last in, so that they follow the others into the next. */
  private joined?: { game: string; name: string };
  private isOpening: boolean;
  private isReviewing = false;
  readonly stop: () => void;

  constructor(
    private readonly session: GameSession,
    private readonly controls: Controls,
    private readonly clock: Clock,
    private readonly memory: DeviceMemory,
  ) {
    const standing = (this.standing = new Standing(session.identity, controls.saved, clock));
    this.isOpening = session.state.opening;
    if (session.state.play) {
      standing.rank = 0;
      standing.playAlone();
    }
    standing.roster.readRecord(controls.saved.record?.entries ?? [], true);
    controls.saved.fold = (opening, moves) => {
      standing.verdicts = referee(opening, moves);
      return this.withLateClaims(standing.verdicts.play);
    };
    controls.saved.record?.replay(controls.saved.fold);
    this.stop = session.subscribe((cause) => cause === "start" && this.started());
  }

  /** Takes in the presence entries, once the session has loaded the rest. Returns those that are news. */
  hear(entries: readonly Presence[]): Presence[] {
    const { isOpening } = this;
    const news = this.standing.roster.read(entries, isOpening);
    this.standing.roster.readRecord(this.controls.saved.record?.entries ?? [], isOpening);
    this.standing.rank ??= 1 + Math.max(0, ...this.standing.roster.all.map(({ rank }) => rank));
    if (
      isOpening &&
      entries.some(
        ({ device, plays }) => device === this.session.identity.device && plays === this.standing.gameId,
      )
    )
      this.standing.playAlone();
    if (this.session.state.play) this.isOpening = false;
    const preferences = isOpening && this.standing.hasOthers && this.memory.preferences;
    if (preferences) this.controls.update("pane", { preferences });
    this.review();
    return news;
  }

  /** The board as it is without this copy's own moves, which a starter who has heard nothing yet does not show. */
  boardOfOthers(): readonly Card[] {
    const { record } = this.controls.saved;
    const theirs = record?.moves.filter(({ by }) => by !== this.session.identity.writer) ?? [];
    return record
      ? placesOf(referee(record.opening(), historyOf(theirs).moves).play.game).map((card) => card ?? NO_CARD)
      : [];
  }

  sheetShows(cards: readonly Card[]): void {
    if (cards.join() !== this.shown?.cards.join()) this.shown = { cards, since: this.clock.now() };
  }

  /** Does whatever has fallen due: after news, a press, or the passing of time. */
  review(): void {
    const { play } = this.session.state;
    if (!play || this.isReviewing) return;
    this.isReviewing = true;
    this.joinUnasked();
    const proposal = this.standing.agreement.own;
    const { declinedBy, isCarried } = this.standing.agreement.tally(this.standing.voters);
    if (!proposal || declinedBy || isCarried) this.standing.agreement.withdraw();
    if (declinedBy)
      this.controls.act((now) => ({
        play: { ...now, message: say(`${this.standing.nameOf(declinedBy)} said no.`) },
      }));
    else if (proposal && isCarried) this.carryOut(proposal.what);
    this.isReviewing = false;
    // Most reviews follow a heartbeat that has changed nothing.
    const { play: now = play, company } = this.session.state;
    if (summaryOf(this.company(now)) !== summaryOf(company)) this.controls.update("pane", {});
  }

  take(input: Input, onBoard: boolean): Pressed | undefined {
    const { play } = this.session.state;
    if (!play) return undefined;
    const hasOthers = this.standing.hasOthers;
    if (!this.standing.isShared && (this.standing.paints || !hasOthers)) {
      this.standing.playAlone();
      return undefined;
    }
    // Alone with a game that others left, there is nobody to keep out.
    if (!this.standing.player && !hasOthers && input.type !== "newGame") this.join(this.memory.name, false);
    if (input.type === "newGame" && (!hasOthers || (this.standing.player && !this.needsAgreement(play))))
      return undefined;
    if (!this.standing.player)
      return this.refuse(
        this.standing.isFull ? "This game is full. You can watch it." : "Press Join in the pane to play.",
      );
    if (input === TAKEN_CARD) return this.refuse("Too late: that card has been taken. You lose nothing.");
    if (input.type === "newGame") return this.propose("newGame");

    const pressed = press(this.pressable(), input, this.session.elapsed);
    const { move } = pressed;
    const now = this.session.state.play ?? play;
    const shown = { ...pressed, play: { ...pressed.play, game: now.game } };
    // A set that was found before is no move, so that the referee can tell it from one that came too late.
    if (!move || pressed.play.message[0]?.kind === "foundBefore")
      return this.controls.act(() => ({ ...shown, move: undefined }));
    const what = AGREED.find((one) => move.type === "command" && move.command === one);
    if (what && this.standing.voters.length > 0) return this.propose(what);
    const took = onBoard && this.shown ? this.clock.now() - this.shown.since : undefined;
    return this.make({ ...shown, move }, took);
  }

  judged(play: Play): Play {
    const { record, fold } = this.controls.saved;
    if (!this.standing.isShared || !record) return play;
    const { game, message } = record.replay(fold).play;
    return { ...play, game, message, picks: picksOn(game, play.picks) };
  }

  keepsToItself(preferences: Preferences): boolean {
    this.memory.preferences = this.standing.paints ? undefined : preferences;
    return !this.standing.paints && this.standing.hasOthers;
  }

  company(play: Play): Company {
    return {
      ...companyView(this.standing, play, this.memory.name),
      sheetPreferences: this.controls.saved.preferences?.preferences ?? USUAL_PREFERENCES,
      join: (name) => {
        this.memory.name = name.trim();
        if (!this.standing.player) this.join(this.memory.name, this.standing.isStarter);
        this.review();
      },
      answer: (yes) => {
        const what = this.standing.agreement.asker(this.standing.voters)?.proposal?.what;
        if (what) this.standing.agreement.answer(what, yes, this.standing.voters);
        else if (!yes) this.standing.agreement.withdraw();
        this.review();
      },
    };
  }

  /** True for the press of New Game that would end a game under way. A form with a mistake goes on to show it. */
  private needsAgreement({ game, question }: Play): boolean {
    const { form } = this.session.state;
    return (
      !game.over &&
      question === "newGame" &&
      this.standing.voters.length > 0 &&
      (!!loadFor(form) || readForm(form, this.clock).ok)
    );
  }

  /** The play to try a press on. Whether the computer's call is in the way is for the referee to say. */
  private pressable(): Play {
    const play = this.session.state.play as Play;
    return play.game.kind === "classic" ? { ...play, game: { ...play.game, caller: undefined } } : play;
  }

  /** Tells this player of their claims that have just turned out too late. */
  private withLateClaims(play: Play): Play {
    const news = this.standing.ownLateClaims.filter(({ id }) => !this.toldLate.has(id));
    news.forEach(({ id }) => this.toldLate.add(id));
    // Older claims are still named below the message.
    const own = this.isOpening ? undefined : explainLate(news);
    return own ? { ...play, message: [...say(own), ...(play.game.over ? play.message : [])] } : play;
  }

  private started(): void {
    this.standing.playAlone();
    this.isOpening = false;
    this.joinUnasked();
  }

  /** A player follows the others into the next game, and a starter is in their game as soon as anyone else is. */
  private joinUnasked(): void {
    if (this.standing.player) this.joined = { game: this.standing.gameId, name: this.standing.player.name };
    const follows = !!this.joined && this.joined.game !== this.standing.gameId && this.standing.hasOthers;
    if (
      !this.standing.player &&
      !this.standing.isFull &&
      (follows || (this.standing.isShared && this.standing.isStarter))
    )
      this.join(this.joined?.name.replace(/^Player \d.*/, "") ?? "", this.standing.isStarter);
  }

  private refuse(text: string): Pressed | undefined {
    return this.controls.act((play) => ({
      play: { ...play, question: undefined, message: say(text) },
      refused: true,
    }));
  }

  private propose(what: Proposal["what"]): Pressed | undefined {
    this.standing.agreement.propose(what, this.standing.voters);
    const pressed = this.controls.act((play) => ({ play: { ...play, question: undefined } }));
    this.review();
    return pressed;
  }

  private carryOut(what: Proposal["what"]): void {
    if (what === "newGame") return this.controls.start();
    const play = this.session.state.play as Play;
    const pressed = makeMove(play, { type: "command", command: what }, this.session.elapsed);
    if (pressed.move) this.make({ ...pressed, move: pressed.move });
    else this.controls.act(() => pressed);
  }

  private make(pressed: Pressed & { move: Move }, took?: number): Pressed | undefined {
    const { move } = pressed;
    const { game } = this.session.state.play as Play;
    // A player who has reopened the workbook is a new writer, and says whose before the first move.
    if (!this.standing.verdicts?.writers.has(this.session.identity.writer))
      this.addJoin(this.memory.name, false);
    const stamped =
      move.type === "command"
        ? { ...move, on: boardKey(game) }
        : { ...move, seat: this.standing.player?.seat ?? 0 };
    return this.controls.act(() => ({ ...pressed, move: stamped }), "press", took);
  }

  private join(name: string, first: boolean): void {
    this.addJoin(name, first);
    this.joined = { game: this.standing.gameId, name: this.standing.player?.name ?? name };
    const { play } = this.session.state;
    // Three picks that wait for a Player button would now never be claimed, and a guest's are not their own.
    const isKept = first && play && play.picks.cards.length < play.game.variant.claim.size;
    if (play)
      this.controls.update("load", { play: this.judged({ ...play, picks: isKept ? play.picks : NO_PICKS }) });
  }

  private addJoin(name: string, first: boolean): void {
    const { saved } = this.controls;
    const move: Join = { type: "join", player: this.session.identity.device, name, ...(first && { first }) };
    saved.addPress({ play: { ...(this.session.state.play as Play), picks: NO_PICKS }, move }, 0);
    saved.record?.replay(saved.fold);
  }
}
