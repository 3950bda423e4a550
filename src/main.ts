// Wires the add-in together. With a shared runtime, this one page is the pane, the ribbon and the functions.
import "./excel/functions";
import { findHost, isOfficeDark } from "./excel/pane";
import { connectRibbon } from "./excel/ribbon";
import { WorkbookState } from "./excel/workbook-state";
import { WorkbookStore } from "./excel/workbook-store";
import { WorkbookSync } from "./excel/workbook-sync";
import type { Clock } from "./session/clock";
import { GameSession } from "./session/game-session";
import { mountOutside, mountPane } from "./taskpane/mount";

const clock: Clock = {
  now: () => performance.now(),
  wall: () => Date.now() - new Date().getTimezoneOffset() * 60_000,
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
  freshSeed: () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36),
};

async function start(): Promise<void> {
  const writer = clock.freshSeed().padStart(7, "0");
  const known = new WorkbookState();
  const store = new WorkbookStore(known, writer);
  const session = new GameSession(clock, store, writer);
  // Office may call a ribbon function as soon as it is ready, so these cannot wait for that.
  connectRibbon(session);
  const host = await findHost();
  if (host !== "excel") return mountOutside(host, clock);
  const workbook = new WorkbookSync(session, known, store, clock);
  mountPane({ session, workbook, clock }, isOfficeDark);
  await workbook.open();
}

void start();
