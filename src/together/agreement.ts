import type { Presence, Proposal } from "./presence";

type Ballot = Pick<Presence, "proposal" | "yes" | "no">;

/** How many answers a copy goes on repeating. */
const ANSWERS_KEPT = 8;

/** This copy's proposal and answers. Whoever proposes a thing does it, once all who are present have agreed. */
export class Agreement {
  ballot: Ballot = {};
  private proposals = 0;

  /** `keyOf` gives what a proposal must be `on` to be still open. */
  constructor(
    private readonly writer: string,
    private readonly keyOf: (what: Proposal["what"]) => string,
  ) {}

  get own(): Proposal | undefined {
    return this.openOf(this.ballot);
  }

  /** The first voter who waits for this copy's answer. */
  asker(voters: readonly Presence[]): Presence | undefined {
    const { yes = [], no = [] } = this.ballot;
    return voters.find((voter) => {
      const proposal = this.openOf(voter);
      return proposal && proposal.what !== this.own?.what && ![...yes, ...no].includes(proposal.id);
    });
  }

  /** Asking for what another has asked for already is agreeing. */
  propose(what: Proposal["what"], voters: readonly Presence[]): void {
    if (
      voters.some(
        (voter) => this.openOf(voter)?.what === what && !this.ballot.no?.includes(voter.proposal?.id ?? ""),
      )
    )
      this.answer(what, true, voters);
    else if (this.own?.what !== what)
      this.ballot = {
        ...this.ballot,
        proposal: { id: `${this.writer}.${++this.proposals}`, what, on: this.keyOf(what) },
      };
  }

  answer(what: Proposal["what"], agrees: boolean, voters: readonly Presence[]): void {
    const ids = voters.flatMap((voter) =>
      this.openOf(voter)?.what === what ? (voter.proposal?.id ?? []) : [],
    );
    const list = agrees ? "yes" : "no";
    this.ballot = {
      ...this.ballot,
      [list]: [...new Set([...(this.ballot[list] ?? []), ...ids])].slice(-ANSWERS_KEPT),
    };
  }

  withdraw(): void {
    this.ballot = { ...this.ballot, proposal: undefined };
  }

  /** What has become of this copy's proposal. Of several who propose one thing, the first by id does it. */
  tally(voters: readonly Presence[]): { declinedBy?: Presence; waitingFor: Presence[]; isCarried: boolean } {
    const { id = "", what } = this.own ?? {};
    const proposers = voters.filter((voter) => what && this.openOf(voter)?.what === what);
    const waitingFor = voters.filter((voter) => !voter.yes?.includes(id) && !proposers.includes(voter));
    const isCarried = !!what && waitingFor.length === 0 && proposers.every(({ by }) => this.writer < by);
    return { declinedBy: voters.find(({ no }) => no?.includes(id)), waitingFor, isCarried };
  }

  private openOf({ proposal }: Ballot): Proposal | undefined {
    return proposal && proposal.on === this.keyOf(proposal.what) ? proposal : undefined;
  }
}
