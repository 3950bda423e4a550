// The way between one person's copy of the workbook and the server: its delays, and its spells offline.
import type { Faults } from "../host/faults";
import type { Traffic } from "../host/traffic";
import type { Session } from "../workbook/session";
import { Lane } from "./lane";
import { Replica } from "./replica";
import type { Member, Server, SignedUnit } from "./server";

export class Link implements Member {
  isOnline = true;
  private readonly author = crypto.randomUUID();
  private readonly outgoing: Lane<SignedUnit>;
  private readonly incoming: Lane<SignedUnit>;
  private replica?: Replica;

  /** The session's workbook must be what `server.open()` has just given. */
  constructor(
    private readonly server: Server,
    private readonly session: Session,
    faults: Pick<Faults, "mergeDelay">,
    traffic: Traffic,
  ) {
    const { clock } = session.document;
    const halfway = (): number =>
      (typeof faults.mergeDelay === "function" ? faults.mergeDelay() : faults.mergeDelay) / 2;
    const isOwn = ({ author }: SignedUnit): boolean => author === this.author;
    this.outgoing = new Lane(clock, traffic, halfway, (unit) => server.submit(unit));
    this.incoming = new Lane(
      clock,
      traffic,
      (unit) => (isOwn(unit) ? 0 : halfway()),
      (unit) => (isOwn(unit) ? this.replica?.confirm() : this.replica?.merge(unit)),
    );
    session.setOnline = (isOnline) => this.setOnline(isOnline);
    server.members.add(this);
    if (server.isShared) this.startMerging();
  }

  startMerging(): void {
    const replica = (this.replica = new Replica(this.session));
    this.session.send = (unit) => {
      replica.expect(unit);
      this.outgoing.add({ ...unit, author: this.author });
    };
  }

  receive(unit: SignedUnit): void {
    this.incoming.add(unit);
  }

  /** Sends everything at once, unless the copy is offline. */
  save(): void {
    if (this.isOnline) for (const unit of this.outgoing.take()) this.server.submit(unit);
  }

  /** Saves and leaves. Gives the units that an offline copy could not send, to submit when this person reopens. */
  close(): SignedUnit[] {
    this.server.members.delete(this);
    this.session.send = this.session.setOnline = undefined;
    this.save();
    this.incoming.take();
    return this.outgoing.take();
  }

  private setOnline(isOnline: boolean): void {
    if (!isOnline) this.server.share();
    this.isOnline = isOnline;
    for (const lane of [this.outgoing, this.incoming]) {
      if (isOnline) lane.resume();
      else lane.pause();
    }
  }
}
