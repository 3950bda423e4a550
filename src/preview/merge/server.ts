// The stand-in for the server that coauthors save to. It puts their units in one order and hands each to everyone.
import { applyChange } from "../workbook/apply";
import type { Unit } from "../workbook/change";
import { copyOfBook } from "../workbook/copies";
import { reopened, type Workbook } from "../workbook/workbook";

export interface SignedUnit extends Unit {
  /** Tells one opening of the workbook from every other. */
  author: string;
}

/** What the server needs of an open copy. */
export interface Member {
  startMerging(): void;
  receive(unit: SignedUnit): void;
  save(): void;
}

export class Server {
  readonly members = new Set<Member>();
  /** Until it is shared, the only copy works on the server's own workbook, and nothing is recorded or sent. */
  isShared = false;
  /** Takes a unit from a copy. Whatever replaces this must see that `accept` is called with it. */
  submit = (unit: SignedUnit): void => this.accept(unit);

  constructor(public book: Workbook) {}

  share(): void {
    if (this.isShared) return;
    this.isShared = true;
    this.book = copyOfBook(this.book);
    for (const member of this.members) member.startMerging();
  }

  /** The workbook for someone who opens it now. */
  open(): Workbook {
    if (this.members.size > 0) this.share();
    return this.isShared ? reopened(copyOfBook(this.book)) : this.book;
  }

  /** Has every copy that is online send its changes at once. */
  collect(): void {
    for (const member of this.members) member.save();
  }

  accept(unit: SignedUnit): void {
    for (const change of unit.changes) applyChange(this.book, change);
    for (const member of this.members) member.receive(unit);
  }
}
