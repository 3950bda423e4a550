// Drives the built add-in in the preview, as a person would and through the documented handle.
import { startPreview } from "../../src/cli/hosting/preview-server";
import { Driver, gapsIn, ROOT } from "./driver";

export { ROOT, SIX_SHEETS } from "./driver";

const USUAL_MEDIA = { colorScheme: "light", forcedColors: "none", reducedMotion: "no-preference" };

/** Runs in the page. Brings a cell into view and gives its middle, which nothing may cover. */
function middleOf(address) {
  const cell = document.querySelector(`[data-cell="${address}"]`);
  if (!cell) throw new Error(`The cell ${address} is not drawn.`);
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { left, top, width, height } = cell.getBoundingClientRect();
  const middle = [left + width / 2, top + height / 2];
  if (!cell.contains(document.elementFromPoint(...middle)))
    throw new Error(`The cell ${address} is covered.`);
  return middle;
}

export class Preview extends Driver {
  /** Milliseconds without traffic that count as idle. Unset, it is the stand-in's 50. */
  quietTime;

  constructor(page, url) {
    super();
    Object.assign(this, { page, url, pane: page.frameLocator('iframe[title="Tercet"]') });
    page.on("pageerror", (error) => this.problems.push(error.message));
  }

  static async open(browser, url, query = "", { prepare, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 760 }, ...options });
    const preview = new Preview(await context.newPage(), url);
    context.setDefaultTimeout(20_000);
    context.on("request", (request) => {
      if (!request.url().startsWith(url)) preview.problems.push(`request to ${request.url()}`);
    });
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

  /** Until the next `reopen`, cells draw their own borders. Sharing them is a quarter of the cost of a click. */
  async paintCheaply() {
    await this.page.addStyleTag({ content: ".grid table { border-collapse: separate; border-spacing: 0 }" });
  }

  withHandle(work, argument) {
    return this.handle.evaluate(work, argument);
  }

  async click(...cells) {
    for (const cell of cells) {
      await this.page.mouse.click(...(await this.page.evaluate(middleOf, cell)));
      await this.idle();
    }
  }

  /** Presses keys, by Playwright's names for them, wherever the focus is. */
  async keys(...names) {
    for (const name of names) await this.page.keyboard.press(name);
    await this.idle();
  }

  async ribbon(...names) {
    for (const name of names) {
      await this.page.getByRole("toolbar", { name: "Ribbon" }).getByRole("button", { name }).click();
      await this.idle();
    }
  }

  async tab(name) {
    await this.page.getByRole("tab", { name, exact: true }).click();
    await this.idle();
  }

  button(name) {
    return this.pane.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) {
      await this.button(name).click();
      await this.idle();
    }
  }

  get cards() {
    return this.pane.locator("button.card");
  }

  async pressCard(place) {
    await this.cards.nth(place).click();
    await this.idle();
  }

  /** Fills in fields by their labels, unfolding "More options" for one that is under it. */
  async choose(fields) {
    for (const [label, value] of Object.entries(fields)) {
      const field = this.pane.getByLabel(label, { exact: true });
      const [isList, isFolded] = await field.evaluate((element) => [
        element.tagName === "SELECT",
        element.matches("form details:not([open]) *"),
      ]);
      if (isFolded) await this.pane.getByText("More options").click();
      await (isList ? field.selectOption(String(value)) : field.fill(String(value)));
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
    await this.page.goto(`${this.url}preview.css`);
    await this.page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await this.page.emulateMedia(USUAL_MEDIA);
    this.quietTime = undefined;
    return problems;
  }

  private async takeProblems() {
    const batches = await this.page.evaluate(
      () => window.standIn?.batches.filter(({ error }) => error) ?? [],
    );
    return [...this.problems.splice(0), ...gapsIn(batches)];
  }
}

/**
 * Gives a test file a server and a browser, once it first needs them. The result opens an empty workbook: in a tab
 * that the file's tests take turns with, or with options, in a tab of its own.
 */
export function usePreview() {
  let started, usual;
  const opened = [];
  afterAll(async () => (await started)?.[0].close());
  afterEach(async () => {
    const closing = opened
      .splice(0)
      .map((preview) => (preview === usual ? preview.empty() : preview.close()));
    expect((await Promise.all(closing)).flat()).toEqual([]);
  });
  return async (query = "", options) => {
    const [server, browser] = await (started ??= Promise.all([startPreview(ROOT, 0), worker.browser()]));
    const reuses = !options && usual && !opened.includes(usual);
    const preview = reuses ? usual : await Preview.open(browser, server.url, query, options);
    opened.push(preview);
    if (reuses) await preview.reopen(query);
    else if (!options) usual ??= preview;
    return preview;
  };
}
