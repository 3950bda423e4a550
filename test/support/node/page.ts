import { textAt } from "./files";
import { installTimers } from "./page-timers";
import { installWorker } from "./web-worker";

const { JSDOM, VirtualConsole } = worker.jsdom();
const { Realm } = worker.realm();

/** What the pane uses of a browser and jsdom lacks. Nothing is laid out, so there is nothing to scroll. */
function fillGaps(window) {
  const matchMedia = () => ({ matches: false });
  Object.assign(window, { TextDecoder, TextEncoder, structuredClone, matchMedia });
  Object.assign(window.Element.prototype, { scrollTo() {}, scrollIntoView() {} });
}

/** The add-in's own page in jsdom, from loading to closing. */
export class Page {
  /** The addresses of the scripts that it has loaded. */
  scripts = [];

  /** `storage` fills its localStorage, and `report` is given every uncaught error. */
  constructor(url, { bridge, traffic, clock, clockOffset, storage, report }) {
    const virtualConsole = new VirtualConsole().on("jsdomError", (error) => report(error.detail ?? error));
    const { window } = new JSDOM(textAt(url), { url, virtualConsole });
    this.realm = Realm.for(window);
    Object.assign(this, { window, traffic, report, stopTimers: installTimers(window, clock, clockOffset) });
    fillGaps(window);
    this.workers = installWorker(window, traffic);
    Object.assign(window.localStorage, storage);
    Object.defineProperty(window, "external", { value: bridge.externalFor(window) });
    Object.defineProperty(window.document, "currentScript", { get: () => this.currentScript ?? null });
    for (const name of ["fetch", "XMLHttpRequest", "WebSocket"])
      window[name] = function () {
        report(new Error(`The pane used ${name}.`));
      };
  }

  /** Runs the page's scripts in order, and from then on those that they add. */
  load() {
    const { document, MutationObserver } = this.window;
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node.localName === "script") this.loadLater(node);
    }).observe(document.head, { childList: true });
    for (const element of [...document.scripts]) this.run(element);
  }

  loadLater(element) {
    this.window.setTimeout(() => {
      this.traffic.begin()();
      this.run(element);
      element.dispatchEvent(new this.window.Event("load"));
    });
  }

  run(element) {
    this.scripts.push(element.src);
    this.currentScript = element;
    try {
      this.realm.run(element.src, textAt);
    } catch (error) {
      this.report(error);
    }
    this.currentScript = undefined;
  }

  /** Gives what its localStorage held. */
  close() {
    const storage = { ...this.window.localStorage };
    this.stopTimers();
    this.window.close();
    this.realm.release();
    return storage;
  }
}
