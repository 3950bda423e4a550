import fc from "fast-check";
import { GAMES } from "../../src/games/catalogue";
import { VARIANT_NAMES } from "../../src/games/variant";
import { makeDay } from "../../src/session/clock";
import { makeLink } from "../../src/session/link";
import { readLink } from "../../src/session/link-reading";
import { openSession } from "../support/session";
import { Browser } from "./support";

const PAGE = "https://example.org/tercet/";
const TEA = "?game=solitaire&seed=tea";

const queryOf = (start) => new URL(makeLink(PAGE, start)).search;

beforeEach(() => jest.useFakeTimers());

test("a link holds the game, the variant and the seed, and nobody's name", () => {
  const options = { variant: "ultra", seats: [{ name: "Ann" }] };
  expect(makeLink(PAGE, { kind: "classic", seed: "tea", options })).toBe(
    `${PAGE}?game=classic&variant=ultra&seed=tea`,
  );
});

test("any seed comes through, and no link ends in punctuation", () => {
  const seeds = fc.string({ unit: fc.constantFrom(..."a &=?#%+.*_-é🃏"), minLength: 1 });
  fc.assert(
    fc.property(seeds, (seed) => {
      const query = queryOf({ kind: "solitaire", seed, options: {} });
      expect(readLink(query).value.seed).toBe(seed.trim());
      expect(query).not.toMatch(/[.*_-]$/);
    }),
    { seed: 14 },
  );
});

test.each(Object.keys(GAMES))("a link to %s deals what the form does, in every variant", async (kind) => {
  for (const variant of Object.keys(VARIANT_NAMES)) {
    const { session } = openSession({ kind, variant, seed: "tea", level: "easy", target: "3" });
    const { beginning, state } = session;
    const linked = await new Browser().open(
      beginning ? queryOf(beginning) : `?game=${kind}&variant=${variant}`,
    );
    expect([linked.game(), linked.link.error]).toEqual([state.play?.game, state.formError]);
  }
});

test("a link to today's puzzle, with its date or without, is today's puzzle", async () => {
  const { session } = openSession({ kind: "puzzle" });
  for (const query of [`?game=puzzle&seed=${makeDay(Date.now())}`, "?game=puzzle"]) {
    const linked = await new Browser().open(query);
    expect(linked.game()).toEqual(session.state.play.game);
    expect(linked.session.beginning.arranged).toBe(false);
  }
});

test.each([
  ["?game=poker", '"poker" is not a game. Give one of classic, solitaire, duel, puzzle.'],
  ["?game=constructor", '"constructor" is not a game'],
  ["?game=", '"" is not a game'],
  ["?variant=ultar", '"ultar" is not a variant. Give one of set, junior,'],
  ["?game=duel&level=insane", '"insane" is not a level. Give one of easy, medium, hard.'],
  ["?game=duel&target=0", 'Points to win must be a whole number from 1 to 9999, not "0".'],
  ["?game=puzzle&variant=chain", "Set-Chain has no puzzle"],
  ["?game=duel&varient=ultra", 'It has "varient" where "variant" should be.'],
  ["?game=duel&amp;seed=tea", 'It has "amp;seed" where "seed" should be.'],
  ["?seed=a&seed=b", "more than one seed"],
  ["?seed=caf%C3", "Its seed is cut short or garbled."],
  [`?seed=${"x".repeat(501)}`, "The seed has 501 characters"],
])("a bad link says what is wrong, and leaves the game alone: %#", async (query, cause) => {
  const browser = new Browser();
  const { game } = await browser.open(TEA);
  const bad = await browser.open(query);
  expect(bad.link.error).toContain(cause);
  expect([bad.game(), bad.query()]).toEqual([game(), query]);
});

test.each([
  [
    "?Game=Duel&variant=ULTRA&seed=Tea&fbclid=x",
    { kind: "duel", variant: "ultra", seed: "Tea", target: "10" },
  ],
  ["?game=1994", { kind: "classic", variant: "set", seed: "" }],
  ["?seed=tea", { kind: "solitaire", variant: "set", seed: "tea" }],
])("%s is understood", (query, form) => {
  expect(readLink(query).value).toMatchObject(form);
});

test.each(["", "?", "?utm_source=mail"])("%j is no link to a game", (query) => {
  expect(readLink(query)).toEqual({ ok: true, value: undefined });
});

test("the link of the game in progress resumes it, and leaves the address", async () => {
  const browser = new Browser();
  const first = await browser.open(TEA);
  first.take();
  const again = await browser.open(TEA);
  expect([again.game(), again.link.offer]).toEqual([first.game(), undefined]);
  expect([first.query(), again.query()]).toEqual(["", ""]);
});

test.each([
  ["accept", "milk"],
  ["dismiss", "tea"],
])("another link asks first, and after %s the seed is %s", async (answer, seed) => {
  const browser = new Browser();
  (await browser.open(TEA)).take();
  const before = { ...browser.storage };
  const other = await browser.open("?game=duel&seed=milk");
  expect([other.link.offer.start.seed, { ...browser.storage }]).toEqual(["milk", before]);
  other.link[answer]();
  expect([other.game().seed, other.link.offer, other.query()]).toEqual([seed, undefined, ""]);
  expect((await browser.open()).game().seed).toBe(seed);
});

test("a link asks before it replaces the same seed with first cards, or a game that cannot be read", async () => {
  const browser = new Browser();
  (await browser.open()).start({ kind: "solitaire", seed: "tea", firstCards: "1 2 3" });
  await new Promise(jest.requireActual("node:timers").setImmediate);
  expect((await browser.open()).game().board.slice(0, 3)).toEqual([1, 2, 3]);
  expect((await browser.open(TEA)).link.offer).toBeDefined();
  for (const key of Object.keys(browser.storage)) browser.storage.setItem(key, "scribble");
  expect((await browser.open(TEA)).link.offer).toBeDefined();
});

test("a link does not ask about a finished game", async () => {
  const browser = new Browser();
  (await browser.open(TEA)).finish();
  expect((await browser.open(TEA)).game()).toMatchObject({ over: false, finds: [] });
});
