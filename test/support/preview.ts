// Drives the built add-in in the preview, as a person would and through the documented handle.
import { readFileSync } from "node:fs";
import path from "node:path";
import { transform } from "sucrase";
import { startPreview } from "../../src/cli/hosting/preview-server";
import { Driver, gapsIn } from "./driver";
import { ROOT } from "./paths";

export { SIX_SHEETS } from "./driver";

const USUAL_MEDIA = { colorScheme: "light", forcedColors: "none", reducedMotion: "no-preference" };

/** Gives the page the global `aim`, which has the exports of aim.ts. */
const AIM = scriptOf("elements", "aim");

/** Joins files of this folder into a script that makes each a global. A file may import those before it. */
function scriptOf(...names) {
  const wrap = (name) => {
    const source = readFileSync(path.join(ROOT, "test", "support", `${name}.ts`), "utf8");
    const { code } = transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true });
    return `((exports, require) => {${code}})(window.${name} = {}, (file) => window[file.slice(2)]);`;
  };
  return `if (window === top) {${names.map(wrap).join("")}}`;
}

/** Runs in the page. A transparent page is laid out and takes clicks as usual, but is not painted. */
function skipPainting() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  if (window === top) document.adoptedStyleSheets = [sheet];
}

/** Runs in the page, once the one before it has saved its workbook. */
function emptyIfAsked() {
  if (window === top && location.protocol === "http:" && sessionStorage.getItem("empty"))
    for (const storage of [localStorage, sessionStorage]) storage.clear();
}

/** A browser context with one empty tab. */
async function newContext(browser, { isPainted = true, ...options }) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 760 }, ...options });
  context.setDefaultTimeout(20_000);
  await context.addInitScript(AIM);
  await context.addInitScript(emptyIfAsked);
  if (!isPainted) await context.addInitScript(skipPainting);
  await context.newPage();
  return context;
}

export class Preview extends Driver {
  /** Milliseconds without traffic that count as idle. Unset, it is the stand-in's 50. */
  quietTime;

  constructor(page, url) {
    super();
    Object.assign(this, { page, url, pane: page.frameLocator('iframe[title="Tercet"]') });
    page.on("pageerror", (error) => this.problems.push(error.message));
  }

  /** Drives a context's first tab, and takes any request of the context to another machine as a problem. */
  static watching(context, url) {
    const preview = new Preview(context.pages()[0], url);
    context.on("request", (request) => {
      if (!request.url().startsWith(url)) preview.problems.push(`request to ${request.url()}`);
    });
    return preview;
  }

  static async open(browser, url, query = "", { prepare, ...options } = {}) {
    const preview = Preview.watching(await newContext(browser, options), url);
    await prepare?.(preview.page);
    await preview.reopen(query);
    return preview;
  }

  /** Saves, closes and opens the workbook. */
  async reopen(query = new URL(this.page.url()).search.slice(1)) {
    await this.page.goto(`${this.url}?${query}`);
    this.handle = await this.page.evaluateHandle(() => standIn);
    await this.idle();
  }

  idle() {
    return this.page.evaluate((quiet) => standIn.idle(quiet), this.quietTime);
  }

  withHandle(work, argument) {
    return this.handle.evaluate(work, argument);
  }

  /** Clicks elements of a kind that aim.ts knows, with the mouse. */
  private async clickEach(kind, names) {
    for (const name of names) {
      await this.page.mouse.click(...(await this.page.evaluate((at) => aim.middleOf(...at), [kind, name])));
      await this.idle();
    }
  }

  click(...cells) {
    return this.clickEach("cell", cells);
  }

  /** Presses keys, by Playwright's names for them, wherever the focus is. */
  async keys(...names) {
    for (const name of names) await this.page.keyboard.press(name);
    await this.idle();
  }

  ribbon(...names) {
    return this.clickEach("ribbon", names);
  }

  tab(name) {
    return this.clickEach("tab", [name]);
  }

  button(name) {
    return this.pane.getByRole("button", { name, exact: true });
  }

  press(...names) {
    return this.clickEach("button", names);
  }

  get cards() {
    return this.pane.locator("button.card");
  }

  pressCard(place) {
    return this.clickEach("card", [place]);
  }

  /** Fills in fields by their labels, unfolding "More options" for one that is under it. */
  async choose(fields) {
    for (const [label, value] of Object.entries(fields)) {
      if (await this.page.evaluate((label) => aim.isUnderMoreOptions(label), label))
        await this.press("More options");
      await this.page.evaluate((entry) => aim.fillIn(...entry), [label, value]);
    }
    await this.idle();
  }

  /** Gives a file field a file of this name, holding a buffer's bytes. */
  async chooseFile(label, name, buffer) {
    await this.pane.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer });
    await this.idle();
  }

  alerts() {
    return this.pane.getByRole("alert").allInnerTexts();
  }

  async close() {
    const problems = await this.takeProblems();
    await this.page.context().close();
    return problems;
  }

  /** Like `close`, but keeps the tab, whose next `reopen` gives an empty workbook. A new tab takes far longer. */
  async empty() {
    const problems = await this.takeProblems();
    await this.page.unrouteAll();
    await this.page.evaluate(() => sessionStorage.setItem("empty", "yes"));
    await this.page.emulateMedia(USUAL_MEDIA);
    this.quietTime = undefined;
    return problems;
  }

  /** Leaves the tab blank and unwatched, for another test file. */
  async release() {
    await this.page.goto("about:blank");
    this.page.removeAllListeners("pageerror");
    this.page.context().removeAllListeners("request");
  }

  private async takeProblems() {
    const batches = await this.page.evaluate(
      () => window.standIn?.batches.filter(({ error }) => error) ?? [],
    );
    return [...this.problems.splice(0), ...gapsIn(batches)];
  }
}

/**
 * The result opens an empty workbook: in the tab that a worker's tests take turns with, or with options, in a tab of
 * its own. A screenshot needs the option `isPainted: true`.
 */
export function usePreview() {
  let usual;
  const opened = [];
  afterAll(() => usual?.release());
  afterEach(async () => {
    const closing = opened
      .splice(0)
      .map((preview) => (preview === usual ? preview.empty() : preview.close()));
    expect((await Promise.all(closing)).flat()).toEqual([]);
  });
  return async (query = "", options) => {
    const { url } = await worker.keep("server", () => startPreview(ROOT, 0));
    const browser = await worker.browser();
    if (options || opened.includes(usual)) {
      opened.push(await Preview.open(browser, url, query, { isPainted: false, ...options }));
      return opened.at(-1);
    }
    usual ??= Preview.watching(
      await worker.keep("tab", () => newContext(browser, { isPainted: false })),
      url,
    );
    opened.push(usual);
    await usual.reopen(query);
    return usual;
  };
}
