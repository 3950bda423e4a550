import type { Card } from "../cards/card";
import { placesOf } from "../games/board";
import type { Join, Move } from "../games/game";
import { historyOf } from "../games/history";
import type { Outcome } from "../games/outcome";
import { NO_PICKS } from "../games/picks";
import { makeMove, picksOn, type Play, press, type Pressed } from "../games/play";
import { COMMAND_NAMES } from "../games/words";
import { type Preferences, USUAL_PREFERENCES } from "../save/preferences";
import type { Clock } from "../session/clock";
import type { Company, SharedPlay } from "../session/company";
import { loadFor, readForm } from "../session/form";
import type { Controls, GameSession } from "../session/game-session";
import { type Input, TAKEN_CARD } from "../sheets/board";
import { Agreement } from "./agreement";
import type { DeviceMemory } from "./device-memory";
import { membersOf } from "./members";
import { AGREED, NO_CARD, type Presence, type Proposal } from "./presence";
import { boardKey, explainLate, referee, type Verdicts } from "./referee";
import { Roster, SILENCE_TIME } from "./roster";
import { MOST_PLAYERS, type Player } from "./seating";

const say = (text: string): Outcome[] => [{ kind: "text", text }];

const summaryOf = (company?: Company): string =>
  JSON.stringify({ ...company, sheetPlay: company?.sheetPlay?.message });

/** This copy's part in a game that others may be watching or playing. */
export class SharedGame implements SharedPlay {
  readonly roster: Roster;
  /** The cards on this copy's Board sheet, and since when. */
  shown?: { cards: readonly Card[]; since: number };
  private readonly agreement: Agreement;
  private verdicts?: Verdicts;
  /** What there is to say to everyone. */
  private commonMessage?: Outcome[];
  private readonly toldLate = new Set<string>();
  /** The highest `n` that each writer is known to have reached. */
  private readonly progress = new Map<string, number>();
  private rank?: number;
  /** The id of the game that this copy has played on as if alone. */
  private playedAlone?: string;
  /** The game that this player was last in, so that they follow the others into the next. */
  private joined?: { game: string; name: string };
  private isOpening: boolean;
  private readonly metAt: number;
  private isReviewing = false;
  readonly stop: () => void;

  constructor(
    private readonly session: GameSession,
    private readonly controls: Controls,
    private readonly clock: Clock,
    private readonly memory: DeviceMemory,
  ) {
    this.roster = new Roster(clock, session.identity);
    this.agreement = new Agreement(session.identity.writer, (what) => this.keyOf(what));
    this.isOpening = session.state.opening;
    this.metAt = clock.now();
    if (session.state.play) [this.rank, this.playedAlone] = [0, this.gameId];
    this.noteProgress();
    controls.saved.fold = (opening, moves) => this.tell((this.verdicts = referee(opening, moves)));
    controls.saved.record?.replay(controls.saved.fold);
    this.stop = session.subscribe((cause) => cause === "start" && this.started());
  }

  /** What this copy has to tell the others. */
  get presence(): Omit<Presence, "beat"> {
    const { writer: by, device } = this.session.identity;
    return {
      by,
      device,
      rank: this.rank ?? 0,
      plays: this.plays ? this.gameId : undefined,
      ...this.agreement.ballot,
    };
  }

  get isShared(): boolean {
    return !!this.verdicts?.players.length;
  }

  /** Someone who opens another's game waits for an answer before touching the sheets, unless they play first. */
  get paints(): boolean {
    const hasOthers = this.roster.present.length > 0;
    return (
      this.roster.isPainter(this.presence) &&
      (hasOthers || this.plays || this.hasWaited) &&
      !this.awaitsStarter
    );
  }

  get moveCount(): number {
    return this.controls.saved.record?.moves.length ?? 0;
  }

  /** Takes in the presence entries, once the session has loaded the rest. Returns those that are news. */
  hear(entries: readonly Presence[]): Presence[] {
    const { isOpening } = this;
    const news = this.roster.read(entries, isOpening);
    for (const writer of this.noteProgress()) if (!isOpening) this.roster.heardFrom(writer, this.gameId);
    this.rank ??= 1 + Math.max(0, ...this.roster.all.map(({ rank }) => rank));
    if (
      isOpening &&
      entries.some(({ device, plays }) => device === this.session.identity.device && plays === this.gameId)
    )
      this.playedAlone = this.gameId;
    if (this.session.state.play) this.isOpening = false;
    const preferences = isOpening && this.roster.present.length > 0 && this.memory.preferences;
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
    const proposal = this.agreement.own;
    const { declinedBy, isCarried } = this.agreement.tally(this.voters);
    if (!proposal || declinedBy || isCarried) this.agreement.withdraw();
    if (declinedBy)
      this.controls.act((now) => ({ play: { ...now, message: say(`${this.nameOf(declinedBy)} said no.`) } }));
    else if (proposal && isCarried) this.carryOut(proposal.what);
    this.isReviewing = false;
    // Most reviews follow a heartbeat that has changed nothing.
    const { play: now = play, company } = this.session.state;
    if (summaryOf(this.company(now)) !== summaryOf(company)) this.controls.update("pane", {});
  }

  take(input: Input, onBoard: boolean): Pressed | undefined {
    const { play } = this.session.state;
    if (!play) return undefined;
    const hasOthers = this.roster.present.length > 0;
    if (!this.isShared && (this.paints || !hasOthers)) {
      this.playedAlone = this.gameId;
      return undefined;
    }
    // Alone with a game that others left, there is nobody to keep out.
    if (!this.player && !hasOthers && input.type !== "newGame") this.join(this.memory.name, false);
    if (input.type === "newGame" && (!hasOthers || (this.player && !this.needsAgreement(play))))
      return undefined;
    if (!this.player)
      return this.refuse(
        this.isFull ? "This game is full. You can watch it." : "Press Join in the pane to play.",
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
    if (what && this.voters.length > 0) return this.propose(what);
    const took = onBoard && this.shown ? this.clock.now() - this.shown.since : undefined;
    return this.make({ ...shown, move }, took);
  }

  judged(play: Play): Play {
    const { record, fold } = this.controls.saved;
    if (!this.isShared || !record) return play;
    const { game, message } = record.replay(fold).play;
    return { ...play, game, message, picks: picksOn(game, play.picks) };
  }

  keepsToItself(preferences: Preferences): boolean {
    this.memory.preferences = this.paints ? undefined : preferences;
    return !this.paints && this.roster.present.length > 0;
  }

  company(play: Play): Company {
    const { verdicts, isShared, player } = this;
    const { present } = this.roster;
    const { device } = this.session.identity;
    const hasOthers = present.length > 0;
    const request = this.request();
    const tooLate = explainLate(verdicts?.late.filter((claim) => claim.player === device) ?? []);
    const common = {
      ...play,
      picks: NO_PICKS,
      question: undefined,
      message: request ? say(request.onBoard) : (this.commonMessage ?? play.message),
    };
    const isInvited = isShared ? !player : !this.paints || (!this.plays && !hasOthers);
    return {
      hasOthers,
      isShared,
      sheetPlay: !this.paints ? undefined : isShared && hasOthers ? common : play,
      sheetPreferences: this.controls.saved.preferences?.preferences ?? USUAL_PREFERENCES,
      members: verdicts && isShared ? membersOf(verdicts, present, device) : [],
      invitation: isInvited ? { name: this.memory.name, isFull: this.isFull } : undefined,
      request: request?.inPane,
      tooLate: tooLate === play.message[0]?.text ? undefined : tooLate,
      isSilent: isShared && !hasOthers && this.hasWaited,
      join: (name) => {
        this.memory.name = name.trim();
        if (!this.player) this.join(this.memory.name, this.isStarter);
        this.review();
      },
      answer: (yes) => {
        const what = this.agreement.asker(this.voters)?.proposal?.what;
        if (what) this.agreement.answer(what, yes, this.voters);
        else if (!yes) this.agreement.withdraw();
        this.review();
      },
    };
  }

  private get gameId(): string {
    return this.controls.saved.record?.id ?? "";
  }

  private get player(): Player | undefined {
    return this.verdicts?.players.find(({ id }) => id === this.session.identity.device);
  }

  private get isFull(): boolean {
    return (this.verdicts?.players.length ?? 0) >= MOST_PLAYERS;
  }

  /** True on the device that started the game, or that went on with it alone. */
  private get isStarter(): boolean {
    const start = this.controls.saved.record?.start;
    return (
      this.playedAlone === this.gameId ||
      (start?.type === "start" && start.device === this.session.identity.device)
    );
  }

  private get plays(): boolean {
    return this.isShared ? !!this.player : this.isStarter;
  }

  /** A guest who joins at once must not take the sheets from a starter whose answer is on its way. */
  private get awaitsStarter(): boolean {
    return (
      !this.hasWaited &&
      !this.isStarter &&
      this.isShared &&
      !this.roster.all.some(({ plays }) => plays) &&
      this.rank !== 0
    );
  }

  private get hasWaited(): boolean {
    return this.clock.now() - this.metAt >= SILENCE_TIME;
  }

  /** The other players who are present. */
  private get voters(): Presence[] {
    const others = this.verdicts?.players.filter((player) => player !== this.player) ?? [];
    return this.roster.present.filter(({ device }) => others.some(({ id }) => id === device));
  }

  private nameOf({ device }: Pick<Presence, "device">): string {
    return this.verdicts?.players.find(({ id }) => id === device)?.name ?? "Someone";
  }

  private keyOf(what: Proposal["what"]): string {
    const game = this.verdicts?.play.game;
    return what === "newGame" || !game ? this.gameId : `${this.gameId} ${boardKey(game)}`;
  }

  /** True for the press of New Game that would end a game under way. A form with a mistake goes on to show it. */
  private needsAgreement({ game, question }: Play): boolean {
    const { form } = this.session.state;
    return (
      !game.over &&
      question === "newGame" &&
      this.voters.length > 0 &&
      (!!loadFor(form) || readForm(form, this.clock).ok)
    );
  }

  private request(): { inPane?: Company["request"]; onBoard: string } | undefined {
    const { voters } = this;
    const [asker, own] = [this.agreement.asker(voters), this.agreement.own];
    const proposer =
      asker ??
      (own
        ? this.presence
        : voters.find(({ proposal }) => proposal && proposal.on === this.keyOf(proposal.what)));
    if (!proposer?.proposal) return undefined;
    const command = COMMAND_NAMES[proposer.proposal.what];
    const asks = `${this.nameOf(proposer)} asks for ${command}.`;
    const waitingFor = this.agreement.tally(voters).waitingFor.map((voter) => this.nameOf(voter));
    const waiting = `${command} waits for ${[...new Set(waitingFor)].join(", ") || "the others"} to agree.`;
    return {
      inPane: this.player && (asker ? { text: asks, isOwn: false } : own && { text: waiting, isOwn: true }),
      onBoard: `${asks} To agree, press it too, or Agree in the pane.`,
    };
  }

  /** The play to try a press on. Whether the computer's call is in the way is for the referee to say. */
  private pressable(): Play {
    const play = this.session.state.play as Play;
    return play.game.kind === "classic" ? { ...play, game: { ...play.game, caller: undefined } } : play;
  }

  /** Notes the message for everyone, and gives this player theirs. */
  private tell({ play, late }: Verdicts): Play {
    const news = late.filter(
      ({ id, player }) => player === this.session.identity.device && !this.toldLate.has(id),
    );
    news.forEach(({ id }) => this.toldLate.add(id));
    this.commonMessage = play.message;
    // Older claims are still named below the message.
    const own = this.isOpening ? undefined : explainLate(news);
    return own ? { ...play, message: [...say(own), ...(play.game.over ? play.message : [])] } : play;
  }

  /** Returns the writers whose entries are new. */
  private noteProgress(): string[] {
    const writers: string[] = [];
    for (const entry of this.controls.saved.record?.entries ?? []) {
      // A game's id begins with its starter's.
      const [by, n] = "by" in entry ? [entry.by, entry.n] : [entry.game.split("-")[0], 0];
      const key = `${entry.game} ${by}`;
      if (entry.type === "snapshot" || n <= (this.progress.get(key) ?? -1)) continue;
      this.progress.set(key, n);
      writers.push(by);
    }
    return writers;
  }

  private started(): void {
    this.playedAlone = this.gameId;
    this.isOpening = false;
    this.joinUnasked();
  }

  /** A player follows the others into the next game, and a starter is in their game as soon as anyone else is. */
  private joinUnasked(): void {
    if (this.player) this.joined = { game: this.gameId, name: this.player.name };
    const follows = !!this.joined && this.joined.game !== this.gameId && this.roster.present.length > 0;
    if (!this.player && !this.isFull && (follows || (this.isShared && this.isStarter)))
      this.join(this.joined?.name.replace(/^Player \d.*/, "") ?? "", this.isStarter);
  }

  private refuse(text: string): Pressed | undefined {
    return this.controls.act((play) => ({
      play: { ...play, question: undefined, message: say(text) },
      refused: true,
    }));
  }

  private propose(what: Proposal["what"]): Pressed | undefined {
    this.agreement.propose(what, this.voters);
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
    if (!this.verdicts?.writers.has(this.session.identity.writer)) this.addJoin(this.memory.name, false);
    const stamped =
      move.type === "command" ? { ...move, on: boardKey(game) } : { ...move, seat: this.player?.seat ?? 0 };
    return this.controls.act(() => ({ ...pressed, move: stamped }), "press", took);
  }

  private join(name: string, first: boolean): void {
    this.addJoin(name, first);
    this.joined = { game: this.gameId, name: this.player?.name ?? name };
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
