import { CsvError, parse } from "csv-parse/sync";
import type { Deck } from "../cards/card";
import { isCaption, namesCard, splitCards } from "../cards/parse";

/** A line of a board file that is not blank, cut into fields. */
export interface Row {
  line: number;
  text: string;
  fields: string[];
}

export const SPACES = " ";

/** Spaces come last, so that on a tie the delimiter that can show an empty cell wins. */
const DELIMITERS = ["\t", ";", ",", SPACES];

/** The delimiter under which these lines hold the most cards. */
export function delimiterOf(lines: readonly string[], deck: Deck): string {
  const used = DELIMITERS.filter(
    (delimiter) => delimiter === SPACES || lines.some((line) => line.includes(delimiter)),
  );
  const scores = used.map(
    (delimiter) =>
      lines.flatMap((line) => fieldsOf(line, delimiter, deck)).filter((field) => namesCard(field, deck))
        .length,
  );
  return used[scores.indexOf(Math.max(...scores))];
}

/** A line's fields, without the empty ones at its end. */
export function fieldsOf(line: string, delimiter: string, deck: Deck): string[] {
  const fields = delimiter === SPACES ? splitOnSpaces(line, deck) : splitQuoted(line, delimiter);
  while (fields.at(-1) === "") fields.pop();
  return fields;
}

function splitOnSpaces(line: string, deck: Deck): string[] {
  // The number in "Row 1" must not pass for a card.
  const text = line
    .trim()
    .replace(/\s+/g, SPACES)
    .replace(/\b(row(?= \d)|col|column) /gi, "$1_");
  if (text.includes('"')) return splitQuoted(text, SPACES);
  const words = text.split(SPACES);
  const isCard = (field: string): boolean => namesCard(field, deck);
  // splitCards keeps words together in the hope of a card, which would swallow labels.
  if (isCaption(text, deck) && !words.some(isCard) && words.slice(1).every(endsLikeLabel)) return words;
  const rest = splitCards(words.slice(1).join(SPACES), deck);
  const startsAlone = rest.length > 0 && rest.every(isCard) && !/^an?$/.test(words[0]);
  return startsAlone ? [words[0], ...rest] : splitCards(text, deck);
}

function endsLikeLabel(word: string): boolean {
  return /(\d|(?<![a-z])[a-z])$/i.test(word);
}

function splitQuoted(line: string, delimiter: string): string[] {
  try {
    const records = parse(line, {
      delimiter,
      relax_quotes: true,
      ltrim: delimiter === "," || delimiter === ";",
    });
    return records.flat().map((field) => field.trim());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The stray quote stays in its field, which is then refused with its cell named.
    return line.split(delimiter).map((field) => field.trim());
  }
}
