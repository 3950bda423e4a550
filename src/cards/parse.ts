// Reads cards as users type them.
import { nearest } from "../text/nearest";
import { fail, ok, type Result } from "../text/result";
import { type Card, cardWith, type Feature, FEATURES, isCard, PLAIN_DECK } from "./card";
import { CODE, CODE_ORDER } from "./code";
import { makeWords } from "./notation";
import { VALUE_WORDS } from "./vocabulary";

const CODE_PATTERN = /^[123][rgp][fsb][odw]$/;
const FORMS = 'Give a number from 0 to 80, a code such as 2gfd, or words such as "two green solid diamonds".';

/** One card, as a number, a code or words in any order and letter case. */
export function parseCard(text: string): Result<Card> {
  const typed = text.trim();
  const tokens = tokensOf(typed);
  const problem = (cause: string): Result<Card> => fail(`"${shorten(typed)}" is not a card. ${cause}`);
  if (tokens.length === 0) return problem(FORMS);
  if (tokens.length === 1 && /^[-+−]?\d+(\.\d+)?$/.test(tokens[0])) {
    const number = Number(tokens[0]);
    return isCard(number) ? ok(Math.abs(number)) : problem("Cards are numbered 0 to 80.");
  }
  if (tokens.length === 1 && CODE_PATTERN.test(tokens[0])) {
    return ok(cardWith((feature) => CODE[feature].indexOf(tokens[0][CODE_ORDER.indexOf(feature)])));
  }
  const card = parseWords(tokens);
  return card.ok ? card : problem(card.error);
}

/** A cell of a grid, which holds one card or none. A blank is none, and so is BoardMap's −1. */
export function parseCell(value: unknown): Result<Card | undefined> {
  if (value === null || value === undefined) return ok(undefined);
  if (typeof value !== "string" && typeof value !== "number" && typeof value !== "boolean") {
    return fail(`This value is not a card. ${FORMS}`);
  }
  const text = String(value).normalize("NFKC").trim();
  // A spreadsheet saves a number as its format shows it, which may be 6.6E+01.
  const plain = /^-?\d(\.\d+)?e[-+]\d+$/i.test(text) ? String(Number(text)) : text;
  return /^([-−–]1(\.0+)?)?$/.test(plain) ? ok(undefined) : parseCard(plain);
}

/**
 * Tells a title or a legend from cards, which may be misspelt: in a caption, ordinary words outweigh
 * numbers, codes and the words for values. Single letters weigh nothing, since they are labels too.
 */
export function isCaption(text: string): boolean {
  const words = text.toLowerCase().match(/\d+(?:[-/:]\d+)+|[\p{L}\d]{2,}|\d/gu) ?? [];
  const figures = words.filter((word) => /^\d+$|^\d[a-z]{3}$/.test(word)).length;
  const values = words.filter(
    (word) => /^(aa+|bb+|cc+)$/.test(word) || (word.length > 1 && VALUE_WORDS.has(word)),
  ).length;
  const ordinary = words.length - figures - values;
  // A legend lists many values, but it is punctuated as no row of cards is.
  if (ordinary >= 3 && /[:=]|\.(?!\d)/.test(text)) return true;
  return values >= 2 ? ordinary > figures + values : ordinary >= figures + values;
}

/** Different cards, parted by commas, semicolons, line breaks or plain spaces. */
export function parseCards(text: string, deck = PLAIN_DECK): Result<Card[]> {
  const cards: Card[] = [];
  for (const piece of text.split(/[,;\t\r\n]/).flatMap(splitCards)) {
    const card = parseCard(piece);
    if (!card.ok) return card;
    if (!deck.cards.includes(card.value)) return fail(`"${piece}" is not in this deck.`);
    if (cards.includes(card.value)) {
      return fail(`"${piece}" is given twice: it is card ${card.value}, ${makeWords(card.value)}.`);
    }
    cards.push(card.value);
  }
  return ok(cards);
}

/** Cuts text that has only spaces between its cards into one piece for each card. */
export function splitCards(text: string): string[] {
  if (parseCard(text).ok) return [text.trim()];
  const words = text.split(/\s+/).filter(Boolean);
  const pieces: string[] = [];
  for (let start = 0; start < words.length;) {
    const length = lengthOfCard(words.slice(start, start + MOST_WORDS));
    pieces.push(words.slice(start, start + length).join(" "));
    start += length;
  }
  return pieces;
}

const MOST_WORDS = 4;

/** How many of these words belong to the first card. Words that make no card stay together for the error. */
function lengthOfCard(words: readonly string[]): number {
  for (let length = words.length; length > 1; length--) {
    if (parseCard(words.slice(0, length).join(" ")).ok) return length;
  }
  const standsAlone = (word: string): boolean => /^[-+−]?\d/.test(word) || parseCard(word).ok;
  // In "1 bold red BB" the digit is a card, since the words after it make one of their own.
  const isCount =
    /^[123]$/.test(words[0]) &&
    words.length > 1 &&
    startsDescription(words[1]) &&
    !parseCard(words.slice(1).join(" ")).ok;
  if (standsAlone(words[0]) && !isCount) return 1;
  const next = words.findIndex((word, i) => i > 0 && standsAlone(word));
  return next < 0 ? words.length : next;
}

function startsDescription(word: string): boolean {
  const meaning = VALUE_WORDS.get(word.toLowerCase());
  return meaning !== undefined && meaning.feature !== "count";
}

function tokensOf(text: string): string[] {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .split(/[\s_]+|\b-\b/)
    .filter(Boolean);
}

function parseWords(tokens: readonly string[]): Result<Card> {
  const isLetters = (token: string): boolean => /^([abc])\1{0,2}$/.test(token);
  const namesSymbol = (token: string): boolean =>
    isLetters(token) || VALUE_WORDS.get(token)?.feature === "symbol";
  // In "a bold red BB" the first word is an article. In "A bold red" it is the symbol.
  const hasArticle = /^an?$/.test(tokens[0]) && tokens.slice(1).some(namesSymbol);
  const values: Partial<Record<Feature, number>> = {};
  for (const token of tokens.slice(Number(hasArticle))) {
    const word = VALUE_WORDS.get(isLetters(token) ? token[0] : token);
    if (!word) return fail(unknownWord(token));
    if (word.feature in values) return fail(`It gives two values for the ${word.feature}.`);
    values[word.feature] = word.value;
    if (!isLetters(token)) continue;
    // Letters show their own count, unless one came before them as in "two bold red B".
    values.count ??= token.length - 1;
    if (token.length > 1 && values.count !== token.length - 1)
      return fail("It gives two values for the count.");
  }
  if (hasArticle) values.count ??= 0;
  const missing = FEATURES.filter((feature) => values[feature] === undefined);
  if (missing.length > 0) return fail(`It has no ${missing.join(" and no ")}.`);
  return ok(cardWith((feature) => values[feature] ?? 0));
}

function unknownWord(token: string): string {
  const near = token.length > 2 && !/\d/.test(token) ? nearest(token, VALUE_WORDS.keys()) : undefined;
  return near ? `Did you mean "${near}" for "${token}"?` : FORMS;
}

function shorten(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
