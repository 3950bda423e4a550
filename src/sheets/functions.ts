import { type Card, DECK_SIZE } from "../cards/card";
import { dealOrder } from "../cards/deal";
import { makeCode } from "../cards/code";
import { makeWords } from "../cards/notation";
import { isCaption, parseCell } from "../cards/parse";
import { findSets, isSet, third } from "../cards/set";
import { PLAIN_SET } from "../games/variant";
import { fail, ok, type Result } from "../text/result";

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

const invalid = (message: string): Answer<never> => fail({ code: "invalidValue", message });

const textOf = (value: Argument): string => String(value ?? "").trim();

export function answerIsSet(ranges: readonly (Range | null)[]): Answer<boolean> {
  const entries = readCards(ranges.flat(2), 3);
  return entries.ok ? ok(isSet(entries.value.map(({ card }) => card))) : entries;
}

/** The answer is written like the first card, so that it can be looked up among the user's own cells. */
export function answerThird(a: Argument, b: Argument): Answer<string | number> {
  const entries = readCards([a, b], 2);
  if (!entries.ok) return entries;
  const [first, second] = entries.value;
  return ok(formOf(first)(third(first.card, second.card)));
}

export function answerSets(range: Range): Answer<(string | number)[][]> {
  const entries = readCards(withoutCaptions(range).flat());
  if (!entries.ok) return entries;
  const written = entries.value.map(({ card, text }) => (isNumeral(text) ? card : text));
  const sets = findSets(entries.value.map(({ card }) => card));
  if (sets.length === 0) return fail({ code: "notAvailable", message: "There is no set among these cards." });
  return ok(sets.map((set) => set.map((index) => written[index])));
}

export function answerDescribe(card: Argument, form?: Argument): Answer<string | number> {
  const entries = readCards([card], 1);
  if (!entries.ok) return entries;
  const make = FORMS.get(textOf(form).toLowerCase() || "words");
  return make
    ? ok(make(entries.value[0].card))
    : invalid('The form must be "words", "code", "letters" or "number".');
}

export function answerDeal(seed: Argument, count?: Argument): Answer<Card[][]> {
  if (textOf(seed) === "") return invalid("The seed is empty. Give any text or number.");
  const size = textOf(count) === "" ? PLAIN_SET.boardSize : Number(textOf(count));
  if (!Number.isInteger(size) || size < 1 || size > DECK_SIZE) {
    return invalid(`The count must be a whole number from 1 to ${DECK_SIZE}.`);
  }
  return ok(
    dealOrder(textOf(seed))
      .slice(0, size)
      .map((card) => [card]),
  );
}

/** The different cards in some cells, and exactly `wanted` of them if that is given. */
function readCards(values: readonly Argument[], wanted?: number): Answer<Entry[]> {
  const entries: Entry[] = [];
  for (const value of values) {
    const parsed = parseCell(value);
    if (!parsed.ok) return invalid(parsed.error);
    const card = parsed.value;
    if (card === undefined) continue;
    if (entries.some((entry) => entry.card === card))
      return invalid(`Card ${card}, ${makeWords(card)}, is repeated.`);
    entries.push({ card, text: textOf(value) });
  }
  if (wanted === undefined || entries.length === wanted) return ok(entries);
  const hint = entries.length < wanted ? " A blank or -1 is no card." : "";
  return invalid(`Give ${wanted} ${wanted === 1 ? "card" : "cards"}, not ${entries.length}.${hint}`);
}

/** Drops sentences that stand alone on rows above and below the cards, as BoardMap's title and legend do. */
function withoutCaptions(range: Range): Range {
  const holdsCards = range.map((row) => {
    const [first, ...rest] = row.map(textOf);
    return rest.some(Boolean) || (first !== "" && !(first.split(/\s+/).length > 2 && isCaption(first)));
  });
  return holdsCards.includes(true)
    ? range.slice(holdsCards.indexOf(true), holdsCards.lastIndexOf(true) + 1)
    : range;
}

function isNumeral(text: string): boolean {
  return !Number.isNaN(Number(text));
}

function formOf({ card, text }: Entry): Form {
  if (isNumeral(text)) return Number;
  if (text.toLowerCase() === makeCode(card)) return makeCode;
  const face = /oval|diamond|iggle/i.test(text) ? "shapes" : "letters";
  return (other) => makeWords(other, face);
}
