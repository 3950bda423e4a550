// Wires the add-in together. With a shared runtime, this one page is the pane, the ribbon and the functions.
import "./excel/functions";
import { Mirror } from "./excel/mirror";
import { findHost, isOfficeDark } from "./excel/pane";
import { connectRibbon } from "./excel/ribbon";
import type { Clock } from "./table/clock";
import { Table } from "./table/table";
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
  const table = new Table(clock);
  // Office may call a ribbon function as soon as it is ready, so these cannot wait for that.
  connectRibbon(table);
  const host = await findHost();
  if (host !== "excel") return mountOutside(host);
  const workbook = new Mirror(table, clock);
  mountPane({ table, workbook, clock }, isOfficeDark);
  await workbook.open();
}

void start();
