// Wires the add-in together. With a shared runtime, this one page is the pane, the ribbon and the functions.
import { clock, freshWriter } from "./browser-clock";
import { connectFunctions, findHost, isOfficeDark } from "./excel/pane";
import { connectRibbon } from "./excel/ribbon";
import { WorkbookState } from "./excel/workbook-state";
import { WorkbookStore } from "./excel/workbook-store";
import { WorkbookSync } from "./excel/workbook-sync";
import type { ExcelCheck, SCRATCH_PREFIX } from "./session/check";
import { GameSession } from "./session/game-session";
import { keepUnsaved } from "./session/unsaved";
import { mountOutside, mountPane } from "./taskpane/mount";

/** How long office.js may take to become ready before the pane says so, in milliseconds. */
const START_PATIENCE = 10_000;

/** Repeated, since a module that two scripts share makes this one larger. */
const SCRATCH: typeof SCRATCH_PREFIX = "~Tercet check ";

const loadCheck = async (): Promise<ExcelCheck> =>
  (await import(/* webpackChunkName: "check" */ "./excel/check/runner")).default(clock);

/** The first copy to run on a computer gives it its id. Where nothing can be stored, each start is a new device. */
function deviceId(fresh: string): string {
  try {
    const id = localStorage.getItem("Tercet.device") ?? fresh;
    localStorage.setItem("Tercet.device", id);
    return id;
  } catch {
    return fresh;
  }
}

async function start(): Promise<void> {
  const writer = freshWriter();
  const known = new WorkbookState();
  const store = new WorkbookStore(known, writer);
  const session = new GameSession(clock, store, { writer, device: deviceId(writer) });
  keepUnsaved(session, clock, () => localStorage, "Tercet.unsaved");
  // Office may call a ribbon or worksheet function as soon as it is ready, so these cannot wait for that.
  connectRibbon(session);
  connectFunctions();
  const cancelWarning = clock.after(START_PATIENCE, () => mountOutside("silent", clock));
  const host = await findHost();
  cancelWarning();
  if (host !== "excel") return mountOutside(host, clock);
  const workbook = new WorkbookSync(session, known, store, clock);
  mountPane(
    { session, workbook, clock, loadCheck, pageUrl: new URL("./", document.baseURI).href },
    isOfficeDark,
  );
  await workbook.open();
  if (known.allSheets.some(({ name }) => name.startsWith(SCRATCH)))
    await (await loadCheck()).removeLeftovers();
}

void start();
