// Keeps an open workbook equal to what the server has confirmed, with this person's unconfirmed changes on top.
import { applyChange } from "../workbook/apply";
import type { Change, Unit } from "../workbook/change";
import { copyOfBook, takeOver } from "../workbook/copies";
import type { Session } from "../workbook/session";
import type { Workbook } from "../workbook/workbook";

type Kinds = ReadonlySet<Change["kind"]>;

/** These reach another copy only when it opens the workbook. */
const ON_OPENING: Kinds = new Set(["setting", "settingDeleted", "name", "nameDeleted", "flags"]);

/** What these do depends on what came before them, so they cannot just be applied again. */
const STRUCTURAL: Kinds = new Set(["added", "deleted", "renamed", "moved", "visibility", "lines"]);

const arrivesWhileOpen = ({ kind }: Change): boolean => !ON_OPENING.has(kind);

const isStructural = ({ kind }: Change): boolean => STRUCTURAL.has(kind);

/** The start of a run of sheet keys that no other copy will use. */
const ownKeys = (): number => (crypto.getRandomValues(new Uint32Array(1))[0] + 1) * 2 ** 20;

function applyAll(book: Workbook, changes: readonly Change[]): void {
  for (const change of changes) applyChange(book, change);
}

export class Replica {
  private readonly confirmed: Workbook;
  private readonly unconfirmed: Unit[] = [];

  constructor(private readonly session: Session) {
    this.confirmed = copyOfBook(session.book);
    session.book.nextKey = ownKeys();
  }

  /** Notes a unit of this person's, which the open workbook has already. */
  expect(unit: Unit): void {
    this.unconfirmed.push(unit);
  }

  /** The oldest of this person's units has come back, in its place in the server's order. */
  confirm(): void {
    applyAll(this.confirmed, this.unconfirmed.shift()?.changes ?? []);
  }

  /** Takes in someone else's unit, which the server has put before all that are unconfirmed. */
  merge(unit: Unit): void {
    const { book } = this.session;
    const theirs = unit.changes.filter(arrivesWhileOpen);
    if (theirs.length === 0) return;
    const own = this.unconfirmed.flatMap(({ changes }) => changes);
    applyAll(this.confirmed, theirs);
    this.session.takeIn(unit.events, () => {
      if (own.length > 0 && (own.some(isStructural) || theirs.some(isStructural)))
        takeOver(book, { ...this.expected(), nextKey: book.nextKey });
      else applyAll(book, [...theirs, ...own.filter(arrivesWhileOpen)]);
    });
  }

  private expected(): Workbook {
    const book = copyOfBook(this.confirmed);
    for (const { changes } of this.unconfirmed) applyAll(book, changes);
    return book;
  }
}
