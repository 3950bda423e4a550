// The preview: a stand-in for Excel that knows nothing of the add-in but its manifest.
import { render } from "preact";
import { Calculator } from "./formulas/calculator";
import { Connection } from "./host/connection";
import { readSettings } from "./host/settings";
import { Traffic } from "./host/traffic";
import { Link } from "./merge/link";
import { Server } from "./merge/server";
import { Gestures } from "./page/gestures";
import { handleFor } from "./page/handle";
import { readManifest, type RibbonButton } from "./page/manifest";
import { Runtime } from "./page/runtime";
import { openFile, saveFile } from "./page/storage";
import { WorkbookWindow } from "./page/window";
import type { Clock } from "./workbook/clock";
import { type Document, Session } from "./workbook/session";
import { newWorkbook } from "./workbook/workbook";

const AUTOSAVE_DELAY = 2000;

const settings = readSettings(location.search);

const clock: Clock = {
  now: () => performance.now(),
  year: () => new Date().getFullYear(),
  after: (milliseconds, callback) => void setTimeout(callback, milliseconds),
};

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const fetchXml = async (url: string): Promise<XMLDocument> =>
  new DOMParser().parseFromString(await (await fetch(url)).text(), "text/xml");

async function open(): Promise<void> {
  const { book, viewpoint } = openFile();
  const traffic = new Traffic(clock);
  const shared: Document = { book, clock, touched: () => undefined };
  const session = new Session(shared, viewpoint);
  const showPane = (shown: boolean): void => void (element("pane").hidden = !shown);
  const connection = new Connection(session, settings, traffic, () => showPane(true));

  const server = new Server(book);
  new Link(server, session, connection.faults, traffic);

  const opened = traffic.begin();
  const handle = handleFor(connection);
  Object.assign(window, { standIn: handle });
  const { title, page, buttons, functions } = readManifest(
    await fetchXml("manifest.xml"),
    new URL("addin", document.baseURI).href,
  );
  const runtime = new Runtime(connection, page, title);

  async function pressButton({ id, functionName }: RibbonButton): Promise<void> {
    if (!functionName) showPane(true);
    await runtime.start();
    if (functionName && runtime.hasOfficeJs) await runtime.bridge.command(functionName, id);
  }

  /** Opens the workbook for a second person, whose own copy of the add-in runs below the first. */
  async function addCoauthor(): Promise<object> {
    server.collect();
    const copy = new Session({ book: server.open(), clock, touched: () => undefined });
    const theirs = new Connection(copy, settings, traffic, () => showPane(true));
    new Link(server, copy, theirs.faults, traffic);
    const second = new Runtime(theirs, page, `${title} (coauthor)`);
    element("pane").append(second.frame);
    await second.start();
    return handleFor(theirs);
  }

  let save = (): void => saveFile(session);
  function startAfresh(): void {
    save = () => saveFile({ book: newWorkbook() });
    location.reload();
  }

  const { namespace } = functions;
  const props = { namespace, session, gestures: new Gestures(session), buttons, pressButton, startAfresh };
  const draw = (): void => render(<WorkbookWindow {...props} />, element("window"));
  let autosave: number | undefined;
  let drawing: Promise<void> | undefined;
  const refresh = (): void => {
    drawing ??= Promise.resolve().then(() => {
      drawing = undefined;
      draw();
      clearTimeout(autosave);
      autosave = window.setTimeout(() => save(), AUTOSAVE_DELAY);
    });
  };
  shared.touched = refresh;
  window.addEventListener("pagehide", () => save());
  Object.assign(handle, { addCoauthor });

  draw();
  element("pane-title").textContent = title;
  element("close-pane").onclick = () => showPane(false);
  element("pane").append(runtime.frame);
  // Excel opens a workbook with the pane closed, and starts the add-in only if it was told to.
  showPane(settings.opensWithPane);
  if (settings.opensWithPane || book.startsAddIn) void runtime.start();
  new Calculator(shared, traffic, runtime.functions(functions), refresh);
  opened();
}

void open();
