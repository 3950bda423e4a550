import type { Deck } from "../cards/card";
import { isCaption } from "../cards/parse";
import { showsCards } from "../cards/signs";
import { BULLET, straighten, WRAPPER } from "../text/punctuation";

/** A line of a board file that is neither blank nor a comment. Its number counts from 1. */
export interface Line {
  line: number;
  text: string;
}

/** `66,00`, but not the thousands of `1,000`. */
const DECIMAL_COMMA = /(?<![\d,.])(\d+),(0{1,2}|0{4,})(?![\d.]|,\d)/g;

/** `#N/A` and `#3` start no comment. */
const COMMENT = /#(?=\s|$)| #(?![A-Z/0]{3,}[!?]|N\/A|\d)| \/\//;

/** A line that is a row of cards whatever the rest of the file holds. */
export const isCardLine = (text: string, deck: Deck): boolean =>
  !isCaption(text, deck) || showsCards(text, deck);

/** The lines that say something, without their comments, bullets, curly quotes and decimal commas. */
export function linesOf(text: string, deck: Deck): Line[] {
  const lines = straighten(text.replace(/[\u200b\ufeff]/g, "").replace(WRAPPER, ""))
    .split(/\r\n|\r|\n/)
    .map((line, i) => ({ line: i + 1, text: withoutComment(line, deck) }))
    .filter(({ text }) => !/^[\s,;"]*$/.test(text));
  return withDecimalPoints(withoutBullets(lines, deck), deck);
}

function withoutComment(text: string, deck: Deck): string {
  // Before a tab and headings, # is the heading of the rows' numbers.
  if (/^#\t[^\t]+\t[^\t]/.test(text) && !isCardLine(text, deck)) return `No.${text.slice(1)}`;
  if (/^\s*"?#(\s|$)/.test(text)) return "";
  const before = text.slice(0, Math.max(0, text.search(COMMENT)));
  // A cell that starts with # is a note, and the cells after it may be cards.
  const endsLine = !/[\t,;"]$/.test(before) && before.split('"').length % 2 === 1;
  return endsLine && isCardLine(before, deck) ? before : text;
}

function withoutBullets(lines: readonly Line[], deck: Deck): Line[] {
  const isList = lines.every(({ text }) => BULLET.test(text) || !isCardLine(text, deck));
  // Before one row of several, a dash may stand for an empty place.
  const isDoubtful = (text: string): boolean => !isList && /^\s*[-–—*] +\d\w*\s+\d/.test(text);
  return lines.map(({ line, text }) => ({ line, text: isDoubtful(text) ? text : text.replace(BULLET, "") }));
}

/** One `5,0` may be two cards. Two cannot be, since no board has the card 0 twice. */
function withDecimalPoints(lines: Line[], deck: Deck): Line[] {
  const cards = lines.flatMap(({ text }) => (isCardLine(text, deck) ? [text] : [])).join("\n");
  const hasDecimals = (cards.match(DECIMAL_COMMA)?.length ?? 0) > 1;
  if (!hasDecimals || /\d, ?-?\d/.test(cards.replace(DECIMAL_COMMA, "$1"))) return lines;
  return lines.map(({ line, text }) => ({ line, text: text.replace(DECIMAL_COMMA, "$1.$2") }));
}
