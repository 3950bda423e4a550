// Reads cards as users type them.
import { shorten } from "../text/characters";
import { nearest } from "../text/nearest";
import { bare, BULLET, straighten, withoutStop } from "../text/punctuation";
import { fail, ok, type Result } from "../text/result";
import { type Card, type Deck, type DeckFeature, PLAIN_DECK } from "./card";
import { CODE, codeOrderOf, makeCode } from "./code";
import { FOUR_DECK } from "./decks";
import { makeWords } from "./notation";
import { valueWordsOf } from "./vocabulary";

/** For a junior deck, the deck that it is taken from. Any other deck is whole already. */
export function wholeOf(deck: Deck): Deck {
  if (deck.id === "junior") return PLAIN_DECK;
  return deck.id === "4set-junior" ? FOUR_DECK : deck;
}

/** `0 to 80` */
export const rangeOf = (deck: Deck): string => `0 to ${wholeOf(deck).cards.length - 1}`;

/** Two green solid diamonds, which every deck has. */
export const exampleOf = (deck: Deck): Card => cardOf({ symbol: 1, count: 1, colour: 1 }, deck);

/** Says which card is meant, as in `37, two green solid diamonds`. */
export const identify = (card: Card, deck: Deck): string =>
  `${card}, ${makeWords(card, "shapes", undefined, deck)}`;

/** One card of a deck, as a number, a code or words in any order and letter case. */
export function parseCard(text: string, deck = PLAIN_DECK): Result<Card> {
  const typed = text.trim();
  const card = parseTokens(tokensOf(typed), wholeOf(deck));
  if (!card.ok) return fail(`"${shorten(typed, 60)}" is not a card. ${card.error}`);
  if (deck.cards.includes(card.value)) return card;
  return fail(
    `"${shorten(typed, 60)}" is not in this deck, which has only the solid (bold) cards: ` +
      `it is card ${identify(card.value, deck)}.`,
  );
}

/** A cell of a grid, which holds one card or none. A blank is none, and so is BoardMap's −1. */
export function parseCell(value: unknown, deck = PLAIN_DECK): Result<Card | undefined> {
  if (value === null || value === undefined) return ok(undefined);
  if (typeof value !== "string" && typeof value !== "number" && typeof value !== "boolean") {
    return fail(`This value is not a card. ${formsOf(deck)}`);
  }
  // A spreadsheet saves a number as its format shows it, which may be 66,00 or 6.6E+01.
  const text = bare(String(value).normalize("NFKC")).replace(
    /^([-−]?\d+),(0{1,2}|0{4,}|\d+e[-+]\d+)$/i,
    "$1.$2",
  );
  const plain = /^-?\d(\.\d+)?e[-+]\d+$/i.test(text) ? String(Number(text)) : text;
  return /^([-−–]1(\.0+)?)?$/.test(plain) ? ok(undefined) : parseCard(plain, deck);
}

/**
 * Tells a title or a legend from cards, which may be misspelt: in a caption, ordinary words outweigh
 * numbers, codes and the words for values. Single letters weigh nothing, since they are labels too.
 */
export function isCaption(text: string, deck = PLAIN_DECK): boolean {
  const words = withoutFrameFillers(
    text.toLowerCase().match(/\d+(?:[-/:]\d+)+|[\p{L}\d]{2,}|\d/gu) ?? [],
    deck,
  );
  const isFigure = (word: string): boolean =>
    /^\d+$/.test(word) || (/^\d[a-z]{3,}$/.test(word) && word.length <= codeOrderOf(deck).length);
  const isValue = (word: string): boolean => isValueWord(word, deck);
  const figures = words.filter(isFigure).length;
  // Alone, as in "-1 is empty", that word is no style.
  const values = words.some((word) => word !== "empty" && isValue(word)) ? words.filter(isValue).length : 0;
  const ordinary = words.length - figures - values;
  // A legend lists many values, but it is punctuated as no row of cards is.
  if (ordinary >= 3 && /[:=]|\.(?!\d)/.test(text)) return true;
  return values >= 2 ? ordinary > figures + values : ordinary >= figures + values;
}

/** Different cards, parted by commas, semicolons, line breaks or plain spaces. */
export function parseCards(text: string, deck = PLAIN_DECK): Result<Card[]> {
  const cards: Card[] = [];
  for (const piece of text.split(/[\r\n;•]/).flatMap((line) => piecesOf(line, deck))) {
    const card = parseCard(piece, deck);
    if (!card.ok) return card;
    if (cards.includes(card.value)) {
      return fail(`"${piece}" is given twice: it is card ${identify(card.value, deck)}.`);
    }
    cards.push(card.value);
  }
  return ok(cards);
}

/** One piece for each card on a line of a list. What stands in quotes is one card, if it can be. */
function piecesOf(line: string, deck: Deck): string[] {
  const parts =
    withoutStop(straighten(line).replace(BULLET, "")).match(/"[^"]*"|'[^']*'|[^,\t"']+|["']/g) ?? [];
  const fields = parts.map((part) => part.trim()).filter(Boolean);
  return joinFeatures(fields, deck).flatMap((field) => {
    if (namesCard(field, deck)) return [field];
    return /^(["']).+\1$/.test(field) ? piecesOf(field.slice(1, -1), deck) : splitCards(field, deck);
  });
}

/** True for a word such as "red" or "BB". A digit may be a card, and a single letter a label. */
export function isValueWord(word: string, deck: Deck): boolean {
  const lower = bare(word).toLowerCase();
  return lower.length > 1 && valueWordsOf(deck).has(/^([a-z])\1+$/.test(lower) ? lower[0] : lower);
}

/** Makes one field of a card that has a field for each feature, as in `two,red,striped,squiggles`. */
export function joinFeatures(fields: readonly string[], deck: Deck): string[] {
  if (!fields.some((field) => isValueWord(field, deck))) return [...fields];
  const isPart = (field: string): boolean =>
    /^\S+$/.test(field) && (isCountDigit(field, deck) || !namesCard(field, deck));
  const joined: string[] = [];
  for (let start = 0; start < fields.length;) {
    const next = fields.slice(start, start + wholeOf(deck).features.length);
    const parts = next.slice(0, [...next.map(isPart), false].indexOf(false));
    const isCard = (length: number): boolean => namesCard(parts.slice(0, length).join(" "), deck);
    const isSpread = parts.filter((part) => isValueWord(part, deck)).length > 1;
    // Letters show their own count, and so need one field less. Words that make no card stay together for the error.
    const length = isSpread ? parts.length - Number(!isCard(parts.length) && isCard(parts.length - 1)) : 1;
    joined.push(next.slice(0, length).join(" "));
    start += length;
  }
  return joined;
}

/** True also for a card that a junior deck lacks, which must be refused as a card and not skipped as text. */
export const namesCard = (text: string, deck: Deck): boolean => parseTokens(tokensOf(text), wholeOf(deck)).ok;

/** True for a digit that could be a card's count as well as a card's number. */
export const isCountDigit = (word: string, deck: Deck): boolean =>
  /^\d$/.test(word) && valueWordsOf(deck).has(word);

/** Cuts text that has only spaces between its cards into one piece for each card. */
export function splitCards(text: string, deck = PLAIN_DECK): string[] {
  if (namesCard(text, deck)) return [text.trim()];
  const words = text.split(/\s+/).filter(Boolean);
  // Four words name a card, and "in a round frame" adds four.
  const mostWords = deck.features.includes("frame") ? 8 : 4;
  const pieces: string[] = [];
  for (let start = 0; start < words.length;) {
    const length = lengthOfCard(words.slice(start, start + mostWords), deck);
    pieces.push(words.slice(start, start + length).join(" "));
    start += length;
  }
  return pieces;
}

/** How many of these words belong to the first card. Words that make no card stay together for the error. */
function lengthOfCard(words: readonly string[], deck: Deck): number {
  const isCard = (start: number, end: number): boolean => namesCard(words.slice(start, end).join(" "), deck);
  for (let length = words.length; length > 1; length--) {
    if (isCard(0, length)) return length;
  }
  const standsAlone = (word: string): boolean => /^[-+−]?\d/.test(word) || namesCard(word, deck);
  // In "1 bold red BB" the digit is a card, since the words after it make one of their own.
  const isCount =
    isCountDigit(words[0], deck) &&
    words.length > 1 &&
    startsDescription(words[1], deck) &&
    !words.some((_, i) => i > 2 && isCard(1, i + 1));
  if (standsAlone(words[0]) && !isCount) return 1;
  const next = words.findIndex((word, i) => i > 0 && standsAlone(word));
  return next < 0 ? words.length : next;
}

function startsDescription(word: string, deck: Deck): boolean {
  const meaning = valueWordsOf(deck).get(word.toLowerCase());
  return meaning !== undefined && meaning.feature !== "count";
}

function tokensOf(text: string): string[] {
  return straighten(text.normalize("NFKC").toLowerCase())
    .trim()
    .replace(/^(["'])([^"']+)\1$/, "$2")
    .replace(/(?<=[a-z])\.$/, "")
    .split(/[\s_]+|\b-\b|\b,\s*(?=[a-z])|(?<=[a-z]),\s*(?=\d\b)/)
    .filter(Boolean);
}

type Values = Partial<Record<DeckFeature, number>>;

/** A feature that is not given has its first value. */
function cardOf(values: Values, deck: Deck): Card {
  const { features, values: base } = wholeOf(deck);
  // The features are the digits of a card's number, from the highest.
  return features.reduce((card, feature) => base * card + (values[feature] ?? 0), 0);
}

/** A card of a whole deck, or the cause why these tokens are none. */
function parseTokens(tokens: readonly string[], deck: Deck): Result<Card> {
  if (tokens.length === 0) return fail(formsOf(deck));
  if (tokens.length === 1 && /^[-+−]?\d+(\.\d+)?$/.test(tokens[0])) {
    const number = Number(tokens[0]);
    return deck.cards.includes(number) ? ok(Math.abs(number)) : fail(`Cards are numbered ${rangeOf(deck)}.`);
  }
  const coded = tokens.length === 1 ? parseCode(tokens[0], deck) : undefined;
  return coded === undefined ? parseWords(withoutFrameFillers(tokens, deck), deck) : ok(coded);
}

function parseCode(token: string, deck: Deck): Card | undefined {
  const order = codeOrderOf(deck);
  if (token.length !== order.length) return undefined;
  const values = order.map((feature, i) => [feature, CODE[feature].indexOf(token[i])] as const);
  const isCode = values.every(([, value]) => value >= 0 && value < deck.values);
  return isCode ? cardOf(Object.fromEntries(values), deck) : undefined;
}

/** Of "in a round frame", keeps only "round". */
function withoutFrameFillers(tokens: readonly string[], deck: Deck): readonly string[] {
  if (!deck.features.includes("frame")) return tokens;
  const isFrame = (i: number): boolean => valueWordsOf(deck).get(tokens[i])?.feature === "frame";
  const isFiller = (token: string, i: number): boolean =>
    (token === "in" && isFrame(tokens[i + 1] === "a" ? i + 2 : i + 1)) ||
    (token === "a" && tokens[i - 1] === "in" && isFrame(i + 1)) ||
    (token === "frame" && isFrame(i - 1));
  return tokens.filter((token, i) => !isFiller(token, i));
}

function parseWords(tokens: readonly string[], deck: Deck): Result<Card> {
  const words = valueWordsOf(deck);
  const isLetters = (token: string): boolean =>
    /^([a-z])\1*$/.test(token) && token.length <= deck.values && words.has(token[0]);
  const namesSymbol = (token: string): boolean => isLetters(token) || words.get(token)?.feature === "symbol";
  // In "a bold red BB" the first word is an article. In "A bold red" it is the symbol.
  const hasArticle = /^an?$/.test(tokens[0]) && tokens.slice(1).some(namesSymbol);
  const values: Values = {};
  for (const token of tokens.slice(Number(hasArticle))) {
    const word = words.get(isLetters(token) ? token[0] : token);
    if (!word) return fail(unknownWord(token, tokens.length === 1, deck));
    if (word.feature in values) return fail(`It gives two values for the ${word.feature}.`);
    values[word.feature] = word.value;
    if (!isLetters(token)) continue;
    // Letters show their own count, unless one came before them as in "two bold red B".
    values.count ??= token.length - 1;
    if (token.length > 1 && values.count !== token.length - 1)
      return fail("It gives two values for the count.");
  }
  if (hasArticle) values.count ??= 0;
  const missing = deck.features.filter((feature) => values[feature] === undefined);
  if (missing.length > 0) return fail(`It has no ${missing.join(" and no ")}.`);
  return ok(cardOf(values, deck));
}

function unknownWord(token: string, isAlone: boolean, deck: Deck): string {
  const near = token.length > 2 && !/\d/.test(token) ? nearest(token, valueWordsOf(deck).keys()) : undefined;
  if (near) return `Did you mean "${near}" for "${token}"?`;
  return isAlone ? formsOf(deck) : `The word "${shorten(token, 30)}" is unknown. ${formsOf(deck)}`;
}

function formsOf(deck: Deck): string {
  const card = exampleOf(deck);
  const [code, words] = [makeCode(card, deck), makeWords(card, "shapes", undefined, deck)];
  return `Give a number from ${rangeOf(deck)}, a code such as ${code}, or words such as "${words}".`;
}
