// Drives the built add-in in the preview, as a person would and through the documented handle.
import path from "node:path";
import { startPreview } from "../../src/cli/hosting/preview-server";
import { CARD_FILLS } from "../../src/sheets/colours";
import { plainSets } from "./cards";
import { launchChromium } from "./chromium";
import { cellOf, Model, PLACES } from "./model";

export const ROOT = path.join(__dirname, "..", "..");

export const SIX_SHEETS = ["Instructions", "Board", "Cards", "BoardMap", "CardMap", "Programming"];

export class Preview {
  /** Uncaught errors, requests to other machines, and members that the stand-in lacks. */
  problems = [];

  constructor(page, url) {
    Object.assign(this, { page, url, pane: page.frameLocator('iframe[title="Tercet"]') });
    page.on("pageerror", (error) => this.problems.push(error.message));
  }

  static async open(browser, url, query = "", { prepare, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 760 }, ...options });
    const preview = new Preview(await context.newPage(), url);
    context.setDefaultTimeout(20_000);
    await context.route(
      (address) => !address.href.startsWith(url),
      (route) => (preview.problems.push(`request to ${route.request().url()}`), route.abort()),
    );
    await prepare?.(preview.page);
    await preview.reopen(query);
    return preview;
  }

  /** Saves, closes and opens the workbook. */
  async reopen(query = new URL(this.page.url()).search.slice(1)) {
    await this.page.goto(`${this.url}?${query}`);
    await this.idle();
  }

  idle() {
    return this.page.evaluate(() => standIn.idle());
  }

  /** Calls a member of the handle, such as `user.type`, and waits for what follows. */
  async call(member, ...args) {
    const result = await this.page.evaluate(
      ([member, args]) => member.split(".").reduce((at, key) => at[key], standIn)(...args),
      [member, args],
    );
    if (member.startsWith("user.")) await this.idle();
    return result;
  }

  faults(faults) {
    return this.page.evaluate((faults) => void Object.assign(standIn.faults, faults), faults);
  }

  values(sheet, address) {
    return this.call("values", sheet, address);
  }

  async message() {
    return (await this.values("Board", "A11"))[0][0];
  }

  settings() {
    return this.page.evaluate(() => standIn.workbook.settings);
  }

  /** The round trips that some work causes. */
  async batchesOf(work) {
    const before = await this.page.evaluate(() => standIn.batches.length);
    await work();
    await this.idle();
    return this.page.evaluate((before) => standIn.batches.slice(before), before);
  }

  async click(...cells) {
    for (const cell of cells) {
      await this.page.click(`[data-cell="${cell}"]`);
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

  /** Clicks in the pane what these cells of the Board stand for. */
  async pressInPane(...cells) {
    const names = { B1: "Player 1", C1: "Player 2", D1: "Player 3", E1: "Clear", F1: "Ask", G1: "Deal 3" };
    for (const cell of cells) {
      await (cell in names ? this.button(names[cell]) : this.cards.nth(PLACES.indexOf(cell))).click();
      await this.idle();
    }
  }

  /** Fills in fields by their labels. */
  async choose(fields) {
    for (const [label, value] of Object.entries(fields)) {
      const field = this.pane.getByLabel(label, { exact: true });
      const isList = await field.evaluate((element) => element.tagName === "SELECT");
      await (isList ? field.selectOption(String(value)) : field.fill(String(value)));
    }
    await this.idle();
  }

  /** Starts a 1994 game, and returns its model. */
  async play({ seed = "test", players = 3, picking = "quick", first = [] } = {}) {
    await this.choose({
      Players: players,
      "Way to pick": picking,
      Seed: seed,
      "First cards": first.join(" "),
    });
    await this.press("Play");
    return new Model({ seed, players, picking, first });
  }

  /** Clicks cells, and checks the sheets against the model after each. */
  async clickAndCheck(model, ...cells) {
    for (const cell of cells) {
      await this.click(cell);
      model.press(cell);
      expect({ after: cell, ...(await this.sheets()) }).toEqual({ after: cell, ...model.sheets() });
    }
  }

  async board() {
    const map = await this.values("BoardMap", "A2:I10");
    return PLACES.map((cell) => map[cell.slice(1) - 2]["ABCDEFGHI".indexOf(cell[0])]).filter(
      (card) => card >= 0,
    );
  }

  /** The sets on the board, as cells. */
  async sets() {
    return plainSets(await this.board()).map((set) => set.map(cellOf));
  }

  /** The cells of the Board that are "picked" or "marked". */
  async filled(state, sheet = "Board") {
    const cells = await this.call("cells", sheet, "A2:I10");
    return cells
      .flatMap((row, r) =>
        row.flatMap(({ fill }, c) => (fill === CARD_FILLS[state] ? ["ABCDEFGHI"[c] + (r + 2)] : [])),
      )
      .sort();
  }

  /** The live sheets, in the shape of `Model.sheets`. `names` gives the sheets that are called something else. */
  async sheets(names = {}) {
    const all = SIX_SHEETS.map((name) => names[name] ?? name);
    const read = await this.page.evaluate((all) => {
      const [, board, , boardMap, cardMap, programming] = all;
      // The variables are read through their names, so a name that points astray fails too.
      const named = Object.entries(standIn.names(programming)).filter(
        ([name]) => !name.startsWith("Tercet_"),
      );
      const cellOfName = ([name, formula]) => {
        const row = formula.match(/\$B\$(\d+)$/)[1];
        const [[label, value]] = standIn.values(programming, `A${row}:B${row}`);
        return [name, label === name ? value : `beside ${label}`];
      };
      return {
        top: standIn.values(board, "A1:I1")[0],
        cards: standIn.values(board, "A2:I10"),
        boardMap: standIn.values(boardMap, "A2:I10"),
        cardMap: standIn.values(cardMap, "A1:I9"),
        variables: Object.fromEntries(named.map(cellOfName)),
        protection: all.map(standIn.isProtected),
      };
    }, all);
    return { ...read, picked: await this.filled("picked", all[1]) };
  }

  alerts() {
    return this.pane.getByRole("alert").allInnerTexts();
  }

  async close() {
    const errors = await this.page.evaluate(() => window.standIn?.batches.map(({ error }) => error) ?? []);
    await this.page.context().close();
    return [...this.problems, ...errors.filter((error) => error?.includes("does not implement"))];
  }
}

/** Gives a test file a server and a browser. The result opens an empty workbook. */
export function usePreview() {
  let server, browser;
  const opened = [];
  beforeAll(async () => ([server, browser] = await Promise.all([startPreview(ROOT, 0), launchChromium()])));
  afterAll(() => Promise.all([browser.close(), server.close()]));
  afterEach(async () => {
    const problems = await Promise.all(opened.splice(0).map((preview) => preview.close()));
    expect(problems.flat()).toEqual([]);
  });
  return async (query, options) => {
    opened.push(await Preview.open(browser, server.url, query, options));
    return opened.at(-1);
  };
}
