// Signs of cards in text that is mostly words. Text that shows one must never be skipped as a caption.
import { nearest } from "../text/nearest";
import { bare } from "../text/punctuation";
import type { Deck } from "./card";
import { CODE, codeOrderOf } from "./code";
import { namesCard } from "./parse";
import { valueWordsOf } from "./vocabulary";

/** What a number before it counts or dates, as in "12 cards", "3 x 4" or "25 December". */
const COUNTED = new RegExp(
  "^((card|\\w*set|claim|group|solution|row|column|player|pupil|student|point|minute|second|hour|game|board" +
    "|puzzle|round|page)s\\b|(x|by|of) \\d|(am|pm)\\b" +
    "|(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|(sept?|nov|dec)(ember)?|oct(ober)?)\\b(?! [a-z]))",
  "i",
);

/** Words before and after a card that a legend only talks about. */
const BEFORE_EXAMPLE = /(\b(as|like|is|means|e\.g\.|example|instance|or|for|with|card|code)|=)[\s:,"'(]*$/i;
const AFTER_EXAMPLE = /^["')\s]*(=|(means|stands)\b)/i;

export const isCounted = (text: string): boolean => COUNTED.test(text.trim());

/** Two cards side by side, or one in words or as a code, even if it is misspelt. */
export const showsCards = (text: string, deck: Deck): boolean =>
  hasRunOfNumbers(text, deck) || hasSpeltCard(text, deck);

/** True for "73 the last one", and not for "12 cards". */
export function startsWithNumber(text: string, deck: Deck): boolean {
  const [, number = "", rest = ""] = /^"?(\d+(?:[.,]0+)?)(?![\w/:%]|[-.,]\d)\.?(.*)/.exec(bare(text)) ?? [];
  const isOneOf = number === "1" && isCounted(rest.replace(/\w\b/, "$&s"));
  return namesCard(number.replace(",", "."), deck) && !isCounted(rest) && !isOneOf;
}

function hasRunOfNumbers(text: string, deck: Deck): boolean {
  const undated = text.replace(/\b\d\d? \d\d? (19|20)\d\d\b/g, "date");
  const runs = undated.matchAll(/(?<![\w./:-])-?\d+(\.0+)?(["'\s,;|]+-?\d+(\.0+)?)+(?![\w/:]|[-.]\d)/g);
  return [...runs].some(({ 0: run, index }) => {
    const numbers = run.split(/["'\s,;|]+/);
    // In "Week 4, 12 cards" a comma parts two phrases.
    const isProse = /^\d+[,;] \d+$/.test(run) && /^ \p{L}/u.test(undated.slice(index + run.length));
    return (
      !isProse && numbers.filter((number) => Number(number) === -1 || namesCard(number, deck)).length > 1
    );
  });
}

function hasSpeltCard(text: string, deck: Deck): boolean {
  const words = [...text.matchAll(/[\p{L}\d]+/gu)];
  const features = words.map(([word]) => featureOf(word, deck));
  const lengthAt = (i: number): number => {
    if (resemblesCode(words[i][0].toLowerCase(), deck)) return 1;
    const next = features.slice(i, i + deck.features.length);
    const isCard = next[0] && new Set(next.filter(Boolean)).size >= 3;
    return isCard ? next.map(Boolean).lastIndexOf(true) + 1 : 0;
  };
  let previousEnd = -1;
  for (let i = 0; i < words.length; i++) {
    const length = lengthAt(i);
    if (length === 0) continue;
    const start = words[i - Number(length > 1 && /^\d$/.test(words[i - 1]?.[0] ?? ""))].index;
    const last = words[i + length - 1];
    const isExample =
      BEFORE_EXAMPLE.test(text.slice(Math.max(0, start - 20), start)) ||
      AFTER_EXAMPLE.test(text.slice(last.index + last[0].length));
    if (!isExample || i === previousEnd) return true;
    previousEnd = i + length;
    i = previousEnd - 1;
  }
  return false;
}

/** The feature of the value that a word names or misspells. */
function featureOf(word: string, deck: Deck): string | undefined {
  const values = valueWordsOf(deck);
  if (/^([A-D])\1*$|^([a-d])\2+$|^[b-d]$/.test(word)) return values.get(word[0].toLowerCase())?.feature;
  if (word.length < 3 || word.length > 12) return undefined;
  return (values.get(word.toLowerCase()) ?? values.get(nearest(word, values.keys()) ?? ""))?.feature;
}

/** A code with at most one wrong character. */
function resemblesCode(word: string, deck: Deck): boolean {
  const order = codeOrderOf(deck);
  const wrong = order.filter((feature, i) => !CODE[feature].includes(word[i]));
  return /^\d/.test(word) && word.length === order.length && wrong.length <= 1;
}
