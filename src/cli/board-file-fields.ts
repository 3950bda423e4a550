import { CsvError, parse } from "csv-parse/sync";
import type { Deck } from "../cards/card";
import { isCaption, joinFeatures, namesCard, parseCell, splitCards } from "../cards/parse";
import { withoutStop } from "../text/punctuation";
import type { Line } from "./board-file-lines";

/** A line of a board file that is not blank, cut into fields. */
export interface Row extends Line {
  fields: string[];
}

export const SPACES = " ";

/** Spaces come last, so that on a tie the delimiter that can show an empty cell wins. */
export const DELIMITERS = ["\t", ";", ",", SPACES];

/** True for a card, and for the −1 of an empty place. */
export const isPlace = (field: string, deck: Deck): boolean => field !== "" && parseCell(field, deck).ok;

/** `12,cards`, which counts the cards and is none of them. */
export const isTally = (fields: readonly string[]): boolean => /^\d+,(card|\w*set)s$/i.test(fields.join());

/** The delimiter under which these lines hold the most cards. */
export function delimiterOf(lines: readonly string[], deck: Deck): string {
  const used = DELIMITERS.filter(
    (delimiter) => delimiter === SPACES || lines.some((line) => line.includes(delimiter)),
  );
  const scoreOf = (line: string, delimiter: string): number => {
    const cards = fieldsOf(line, delimiter, deck).map((field) =>
      /^[-−]1$/.test(field) ? undefined : namesCard(field, deck),
    );
    // Spaces would go on to find numbers in a remark.
    const end = delimiter === SPACES && cards.includes(false, 1) ? cards.indexOf(false, 1) : cards.length;
    return cards.slice(0, end).filter(Boolean).length;
  };
  const scores = used.map((delimiter) => lines.reduce((sum, line) => sum + scoreOf(line, delimiter), 0));
  return used[scores.indexOf(Math.max(...scores))];
}

/** A line's fields, without the empty ones at its end. */
export function fieldsOf(line: string, delimiter: string, deck: Deck): string[] {
  const text = withoutStop(line);
  const fields =
    delimiter === SPACES ? splitOnSpaces(text, deck) : joinFeatures(cellsOf(text, delimiter), deck);
  while (fields.at(-1) === "") fields.pop();
  return fields;
}

/** A line's cells as they stand, whatever they hold. */
export function cellsOf(line: string, delimiter: string): string[] {
  return splitQuoted(delimiter === SPACES ? line.trim().replace(/\s+/g, SPACES) : line, delimiter);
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
