import { type Card, type Deck, type Feature, PLAIN_DECK, valueOf } from "../cards/card";
import { dealOrder } from "../cards/deal";
import { makeCode } from "../cards/code";
import { NAMES } from "../cards/names";
import { makeWords } from "../cards/notation";
import { identify, isCaption, parseCell, wholeOf } from "../cards/parse";
import { failingFeatures, isSet, third } from "../cards/set";
import { showsCards, startsWithNumber } from "../cards/signs";
import type { Variant } from "../games/variant";
import { parseVariant } from "../games/variant-id";
import { listClaims } from "../solver/claims";
import { GRID_SIDE, readGrid } from "../solver/grid";
import { bare } from "../text/punctuation";
import { fail, ok, type Result } from "../text/result";
import { lastClaimOn } from "./last-claim";

/** An argument as Excel passes it. An omitted one is null, and a blank cell is null or empty text. */
export type Argument = string | number | boolean | null | undefined;

type Range = readonly (readonly Argument[])[];

/** What a cell shows in place of an answer: `#VALUE!` or `#N/A`, by the names that Excel gives them. */
export interface FormulaError {
  code: "invalidValue" | "notAvailable";
  message: string;
}

export type Answer<T> = Result<T, FormulaError>;

type Form = (card: Card) => string | number;

/** Each form names the whole card, so whatever one function returns, another can take. */
const FORMS = new Map<string, Form>([
  ["words", (card) => makeWords(card)],
  ["code", makeCode],
  ["letters", (card) => makeWords(card, "letters")],
  ["number", (card) => card],
]);

/** A card, and the cell's text that named it. */
interface Entry {
  card: Card;
  text: string;
}

/** The rows of a sheet. */
const MOST_ROWS = 1_048_576;

const invalid = (message: string): Answer<never> => fail({ code: "invalidValue", message });

const textOf = (value: Argument): string => String(value ?? "").trim();

export function answerIsSet(ranges: readonly (Range | null)[]): Answer<boolean> {
  const entries = readCards(ranges.flat(2), PLAIN_DECK, 3);
  return entries.ok ? ok(isSet(entries.value.map(({ card }) => card))) : entries;
}

/** In the order in which a card is spoken: two green solid diamonds. */
const SPOKEN: readonly Feature[] = ["count", "colour", "style", "symbol"];

/** A row for each feature: its name, its value on each card, and whether they are all the same or all different. */
export function answerWhy(ranges: readonly (Range | null)[]): Answer<(string | boolean)[][]> {
  const entries = readCards(ranges.flat(2), PLAIN_DECK, 3);
  if (!entries.ok) return entries;
  const cards = entries.value.map(({ card }) => card);
  const names = NAMES[isInLetters(entries.value[0]) ? "letters" : "shapes"];
  const failing = failingFeatures(cards);
  return ok(
    SPOKEN.map((feature) => [
      feature,
      ...cards.map((card) => names[feature][valueOf(card, feature)]),
      !failing.includes(feature),
    ]),
  );
}

/** The answer is written like the first card, so that it can be looked up among the user's own cells. */
export function answerThird(a: Argument, b: Argument): Answer<string | number> {
  const entries = readCards([a, b], PLAIN_DECK, 2);
  if (!entries.ok) return entries;
  const [first, second] = entries.value;
  return ok(formOf(first)(third(first.card, second.card)));
}

/** In a chain, these are the claims that could open the game. */
export function answerSets(range: Range, id?: Argument): Answer<(string | number)[][]> {
  const variant = readVariant(id);
  if (!variant.ok) return variant;
  const { deck, claim } = variant.value;
  const rows = withoutCaptions(range, deck);
  const entries = readCards(rows.flat(), deck);
  if (!entries.ok) return entries;
  const grid = variant.value.chain ? readGrid(rows, GRID_SIDE, deck) : undefined;
  const last = grid?.ok ? lastClaimOn(grid.value, variant.value) : [];
  const board = entries.value.filter(({ card }) => !last.includes(card));
  const written = board.map(({ card, text }) => (isNumeral(text) ? card : text));
  const cards = board.map(({ card }) => card);
  const sets = listClaims(claim, cards, MOST_ROWS + 1);
  if (sets.length === 0) return fail({ code: "notAvailable", message: "There is no set among these cards." });
  if (sets.length > MOST_ROWS) {
    return invalid(
      "These cards hold more claims than a sheet has rows. Give fewer cards, or use tercet sets.",
    );
  }
  return ok(sets.map((set) => set.map((index) => written[index])));
}

export function answerDescribe(card: Argument, form?: Argument): Answer<string | number> {
  const entries = readCards([card], PLAIN_DECK, 1);
  if (!entries.ok) return entries;
  const make = FORMS.get(textOf(form).toLowerCase() || "words");
  return make
    ? ok(make(entries.value[0].card))
    : invalid('The form must be "words", "code", "letters" or "number".');
}

export function answerDeal(seed: Argument, count?: Argument, id?: Argument): Answer<Card[][]> {
  if (textOf(seed) === "") return invalid("The seed is empty. Give any text or number.");
  const variant = readVariant(id);
  if (!variant.ok) return variant;
  const { deck, boardSize } = variant.value;
  const size = textOf(count) === "" ? boardSize : Number(textOf(count));
  if (!Number.isInteger(size) || size < 1 || size > deck.cards.length) {
    return invalid(`The count must be a whole number from 1 to ${deck.cards.length}.`);
  }
  return ok(
    dealOrder(textOf(seed), [], deck.cards)
      .slice(0, size)
      .map((card) => [card]),
  );
}

function readVariant(id: Argument): Answer<Variant> {
  const variant = parseVariant(textOf(id) || "set");
  return variant.ok ? variant : invalid(variant.error);
}

/** The different cards in some cells, and exactly `wanted` of them if that is given. */
function readCards(values: readonly Argument[], deck: Deck, wanted?: number): Answer<Entry[]> {
  const entries: Entry[] = [];
  for (const value of values) {
    const parsed = parseCell(value, deck);
    if (!parsed.ok) return invalid(parsed.error);
    const card = parsed.value;
    if (card === undefined) continue;
    if (entries.some((entry) => entry.card === card))
      return invalid(`Card ${identify(card, deck)}, is repeated.`);
    entries.push({ card, text: textOf(value) });
  }
  if (wanted === undefined || entries.length === wanted) return ok(entries);
  const hint = entries.length < wanted ? " A blank or -1 is no card." : "";
  return invalid(`Give ${wanted} ${wanted === 1 ? "card" : "cards"}, not ${entries.length}.${hint}`);
}

/** Drops sentences that stand alone on rows above and below the cards, as BoardMap's title and legend do. */
function withoutCaptions(range: Range, deck: Deck): Range {
  const whole = wholeOf(deck);
  const isSentence = (text: string): boolean =>
    text.split(/\s+/).length > 2 &&
    isCaption(text, whole) &&
    !showsCards(text, whole) &&
    !startsWithNumber(text, whole);
  const holdsCards = range.map((row) => {
    const [first, ...rest] = row.map(textOf);
    return rest.some(Boolean) || (first !== "" && !isSentence(first));
  });
  return holdsCards.includes(true)
    ? range.slice(holdsCards.indexOf(true), holdsCards.lastIndexOf(true) + 1)
    : range;
}

function isNumeral(text: string): boolean {
  return !Number.isNaN(Number(text));
}

function isInLetters({ card, text }: Entry): boolean {
  return (
    /[a-z]{2}/i.test(text) && bare(text).toLowerCase() !== makeCode(card) && !/oval|diamond|iggle/i.test(text)
  );
}

function formOf(entry: Entry): Form {
  if (bare(entry.text).toLowerCase() === makeCode(entry.card)) return makeCode;
  if (!/[a-z]{2}/i.test(entry.text)) return Number;
  return (other) => makeWords(other, isInLetters(entry) ? "letters" : "shapes");
}
