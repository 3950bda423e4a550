// Wires the web page together: the pane's session and views, over the browser's storage.
import { render } from "preact";
import { clock, freshWriter } from "../browser-clock";
import { GameSession } from "../session/game-session";
import { keepUnsaved } from "../session/unsaved";
import { followTheme, followWithSound } from "../taskpane/follow";
import { App } from "./app";
import { BrowserStore } from "./browser-store";
import { LinkOpener } from "./link-opener";
import { Tab, type Word } from "./tab";

/** One press in another tab can be many writes. They are read together, this many milliseconds after the first. */
const READING_DELAY = 20;

const folder = new URL("./", location.href);

/** The origin can also be the pane's, the preview's and, on github.io, that of other copies of this page. */
const prefix = `Tercet.page ${folder.pathname} `;

const writer = freshWriter();
const store = new BrowserStore(() => localStorage, prefix, writer);
const session = new GameSession(clock, store, { writer, device: "page" });
const otherTabs = new BroadcastChannel(prefix);
const tab = new Tab(session, store, (word) => otherTabs.postMessage(word));
const link = new LinkOpener(session, clock, () => history.replaceState(null, "", location.pathname));

function followOtherTabs(): void {
  let isReadingDue = false;
  addEventListener("storage", ({ key }) => {
    if (isReadingDue || (key !== null && !key.startsWith(prefix))) return;
    isReadingDue = true;
    clock.after(READING_DELAY, () => {
      isReadingDue = false;
      void tab.refresh();
    });
  });
  otherTabs.onmessage = ({ data }) => tab.hear(data as Word);
  addEventListener("focus", () => tab.takeLead());
  document.addEventListener("visibilitychange", () => {
    tab.setVisible(!document.hidden);
    // A browser may freeze a tab that is out of view, and tell it nothing.
    if (!document.hidden) void tab.refresh().then(() => tab.takeLead());
  });
}

async function start(): Promise<void> {
  const services = { session, clock, pageUrl: folder.href, store, tab, link };
  followTheme(clock);
  followWithSound(session);
  followOtherTabs();
  keepUnsaved(session, clock, () => localStorage, `${prefix}unsaved`);
  session.suggest({ face: "shapes" });
  tab.setVisible(!document.hidden);
  await tab.refresh();
  const draw = (): void => render(<App {...services} />, document.getElementById("app") as HTMLElement);
  await link.open(location.search).finally(draw);
  session.subscribe(draw);
  // Plain HTTP and some private windows have no workers. The page then needs its host, and that is all.
  if ("serviceWorker" in navigator) await navigator.serviceWorker.register("page-worker.js").catch(() => {});
}

void start();
