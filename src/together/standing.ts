import type { Clock } from "../session/clock";
import type { Identity } from "../session/company";
import type { SavedData } from "../session/saved-data";
import { Agreement } from "./agreement";
import type { Presence, Proposal } from "./presence";
import { boardKey, type LateClaim, type Verdicts } from "./referee";
import { Roster, SILENCE_TIME } from "./roster";
import { MOST_PLAYERS, type Player } from "./seating";

/** Where this copy stands among the others: whether it watches, plays or paints, and whom it must ask. */
export class Standing {
  readonly roster: Roster;
  readonly agreement: Agreement;
  /** The game as it was last judged. */
  verdicts?: Verdicts;
  /** Undefined until the others' ranks have been read. */
  rank?: number;
  /** The id of the game that this copy has played on as if alone. */
  private playedAlone?: string;
  private readonly metAt: number;

  constructor(
    readonly identity: Identity,
    private readonly saved: SavedData,
    private readonly clock: Clock,
  ) {
    this.roster = new Roster(clock, identity);
    this.agreement = new Agreement(identity.writer, (what) => this.keyOf(what));
    this.metAt = clock.now();
  }

  /** What this copy has to tell the others. */
  get presence(): Omit<Presence, "beat"> {
    const { writer: by, device } = this.identity;
    return {
      by,
      device,
      rank: this.rank ?? 0,
      plays: this.plays ? this.gameId : undefined,
      ...this.agreement.ballot,
    };
  }

  get gameId(): string {
    return this.saved.record?.id ?? "";
  }

  get moveCount(): number {
    return this.saved.record?.moves.length ?? 0;
  }

  get isShared(): boolean {
    return this.players.length > 0;
  }

  get isFull(): boolean {
    return this.players.length >= MOST_PLAYERS;
  }

  get hasOthers(): boolean {
    return this.roster.present.length > 0;
  }

  /** True once anyone who is there has had time to answer. */
  get hasWaited(): boolean {
    return this.clock.now() - this.metAt >= SILENCE_TIME;
  }

  get player(): Player | undefined {
    return this.players.find(({ id }) => id === this.identity.device);
  }

  /** True on the device that started the game, or that went on with it alone. */
  get isStarter(): boolean {
    const start = this.saved.record?.start;
    return (
      this.playedAlone === this.gameId || (start?.type === "start" && start.device === this.identity.device)
    );
  }

  get plays(): boolean {
    return this.isShared ? !!this.player : this.isStarter;
  }

  /** Someone who opens another's game waits for an answer before touching the sheets, unless they play first. */
  get paints(): boolean {
    // A guest who joins at once must not take the sheets from a starter whose answer is on its way.
    const awaitsStarter =
      this.isShared && !this.isStarter && this.rank !== 0 && !this.roster.all.some(({ plays }) => plays);
    const isSure = this.hasWaited || (!awaitsStarter && (this.hasOthers || this.plays));
    return isSure && this.roster.isPainter(this.presence);
  }

  /** The other players who are present. */
  get voters(): Presence[] {
    const others = this.players.filter((player) => player !== this.player);
    return this.roster.present.filter(({ device }) => others.some(({ id }) => id === device));
  }

  get ownLateClaims(): LateClaim[] {
    const { writer, device } = this.identity;
    return (
      this.verdicts?.late.filter(({ by }) => by === writer || this.verdicts?.writers.get(by) === device) ?? []
    );
  }

  playAlone(): void {
    this.playedAlone = this.gameId;
  }

  nameOf({ device }: Pick<Presence, "device">): string {
    return this.players.find(({ id }) => id === device)?.name ?? "Someone";
  }

  keyOf(what: Proposal["what"]): string {
    const game = this.verdicts?.play.game;
    return what === "newGame" || !game ? this.gameId : `${this.gameId} ${boardKey(game)}`;
  }

  private get players(): Player[] {
    return this.verdicts?.players ?? [];
  }
}
