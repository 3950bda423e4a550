import type { Connection } from "../host/connection";
import { Link } from "../merge/link";
import { ownKeys } from "../merge/replica";
import { applyChange } from "../workbook/apply";
import type { Unit } from "../workbook/change";
import { copyOfBook, takeOver } from "../workbook/copies";
import { reopened } from "../workbook/workbook";
import type { Person } from "./person";
import type { Tab } from "./tab";

/** One person's open workbook. */
interface Copy {
  person: Person;
  link: Link;
}

/**
 * Links the tab's session to the server. The session is there before the other tabs have answered, for scripts that
 * use the handle at once, so what they have done is done again if the server's workbook is a newer one.
 */
export function join(tab: Tab, { session, faults, traffic }: Connection): Promise<Copy> {
  const early: Unit[] = [];
  const { nextKey } = session.book;
  session.book.nextKey = ownKeys();
  session.send = (unit) => early.push(unit);
  return tab.join((person) => {
    const { server } = tab;
    if (early.length === 0) session.book.nextKey = nextKey;
    const isBehind = server.book !== session.book;
    if (isBehind) takeOver(session.book, reopened(copyOfBook(server.book)));
    if (!server.isShared) server.book = session.book;
    session.send = undefined;
    const link = new Link(server, session, faults, traffic);
    for (const { changes, events } of isBehind ? early : []) {
      for (const change of changes) applyChange(session.book, change);
      link.send({ changes, events });
    }
    return { person, link };
  });
}
