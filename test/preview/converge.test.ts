// Whatever coauthors do, and however late it travels, their copies end alike. No add-in runs here.
import fc from "fast-check";
import { Traffic } from "../../src/preview/host/traffic";
import { Link } from "../../src/preview/merge/link";
import { Server } from "../../src/preview/merge/server";
import { readArea } from "../../src/preview/workbook/area";
import { Refusal } from "../../src/preview/workbook/refusal";
import { Session } from "../../src/preview/workbook/session";
import { User } from "../../src/preview/workbook/user";
import { addSheet, newWorkbook, visibleSheets } from "../../src/preview/workbook/workbook";
import { VirtualClock } from "../support/node/virtual-clock";

const ADDRESSES = ["A1", "B2", "A1:B2", "A2:C3"];
const NAMES = ["One", "Two", "two", "Three"];
const BORDER = { color: "#FF0000", weight: "Thin" };

/** Each is given a person, one of their sheets, an address and a small number. */
const ACTIONS = {
  type: ({ user }, { name }, address, n) => user.type(name, address, n || ""),
  typeDate: ({ user }, { name }, address, n) => user.type(name, address, `1/${n + 1}`),
  typeFormula: ({ user }, { name }, address, n) => user.type(name, address, `=F(${NAMES[n]}!A1)`),
  bold: ({ user }, { name }, address, n) => user.format(name, address, { bold: n > 1 }),
  border: ({ user }, { name }, address) => user.format(name, address, { top: BORDER }),
  empty: ({ session }, { key }, address) =>
    session.make({ kind: "emptied", sheet: key, area: readArea(address) }),
  size: ({ session }, { key }, _, n) =>
    session.make({ kind: "sizes", sheet: key, sizes: { heights: { 2: n } } }),
  sort: ({ user }, { name }, _, n) => user.sort(name, "A1:C3", "A", n > 1),
  cut: ({ user, session }, { name }, address) => user.cutAndPaste(name, address, session.active.name, "B1"),
  insertRow: ({ user }, { name }, _, n) => user.insertRow(name, n + 1),
  deleteColumn: ({ user }, { name }, _, n) => user.deleteColumn(name, n + 1),
  protect: ({ user }, { name, protection }) => (protection ? user.unprotect(name) : user.protect(name)),
  add: ({ user }, _, __, n) => user.addSheet(NAMES[n]),
  rename: ({ user }, { name }, _, n) => user.renameSheet(name, NAMES[n]),
  move: ({ user }, { name }, _, n) => user.moveSheet(name, n),
  copy: ({ user }, { name }) => user.copySheet(name),
  hide: ({ user }, { name, visibility }) =>
    visibility === "Visible" ? user.hideSheet(name) : user.unhideSheet(name),
  delete: ({ user }, { name }) => user.deleteSheet(name),
  goOffline: ({ user }) => user.goOffline(),
  goOnline: ({ user }) => user.goOnline(),
  reopen: (person) => person.reopen(),
};

class Person {
  constructor(server, clock, delays) {
    let sent = 0;
    Object.assign(this, { server, clock, faults: { mergeDelay: () => delays[sent++ % delays.length] } });
    this.reopen();
  }

  reopen() {
    const { server, clock } = this;
    // As in the browser, what is unsent is kept as JSON.
    for (const unit of this.link?.close() ?? []) server.submit(JSON.parse(JSON.stringify(unit)));
    this.session = new Session({ book: server.open(), clock, touched() {} });
    this.link = new Link(server, this.session, this.faults, new Traffic(clock));
    this.user = new User(this.session);
  }
}

const withoutIds = ({ sheets }) => sheets.map((sheet) => ({ ...sheet, id: undefined }));

const steps = fc.array(
  fc.record({
    who: fc.nat(),
    action: fc.constantFrom(...Object.keys(ACTIONS)),
    sheet: fc.nat(),
    address: fc.constantFrom(...ADDRESSES),
    n: fc.nat(3),
    pause: fc.constantFrom(0, 0, 40, 700),
  }),
  { maxLength: 60, size: "max" },
);

const delaysOfEach = fc.array(fc.array(fc.nat(5000), { minLength: 1 }), { minLength: 2, maxLength: 5 });

test("copies converge on the server's workbook, which keeps a visible sheet and no name twice", () => {
  const property = fc.property(delaysOfEach, steps, (delays, steps) => {
    const clock = new VirtualClock(0);
    const server = new Server(newWorkbook());
    addSheet(server.book, "One");
    const people = delays.map((own) => new Person(server, clock, own));
    for (const { who, action, sheet, address, n, pause } of steps) {
      const person = people[who % people.length];
      const { sheets } = person.session.book;
      try {
        ACTIONS[action](person, sheets[sheet % sheets.length], address, n);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      clock.timers.tick(pause);
    }
    for (const { user } of people) user.goOnline();
    clock.timers.runAll();

    for (const { session } of people) expect(withoutIds(session.book)).toEqual(withoutIds(server.book));
    const names = server.book.sheets.map(({ name }) => name.toLowerCase());
    expect(new Set(names).size).toBe(names.length);
    expect(visibleSheets(server.book)).not.toEqual([]);
  });
  fc.assert(property, { seed: 1994, numRuns: 120 });
});
