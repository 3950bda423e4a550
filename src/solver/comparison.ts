import { type Feature, FEATURES } from "../cards/card";
import { NAMES } from "../cards/names";
import { FEATURE_WORDS, VALUE_WORDS } from "../cards/vocabulary";
import { nearest } from "../text/nearest";
import type { Comparison, Subject, Term } from "./condition";
import { type Position, quote, refuse } from "./fault";

export interface Word {
  text: string;
  at: Position;
}

/** One side of a comparison as it was typed: `red`, `S1` or `color(S1)`. */
export interface Side extends Word {
  argument?: Word;
}

/** The name that messages use for each function. Its other names work as well. */
export const FUNCTIONS: Record<Feature, string> = {
  count: "number",
  symbol: "shape",
  colour: "color",
  style: "pattern",
};

const FUNCTION_WORDS = new Map(
  FEATURES.flatMap((feature) => FEATURE_WORDS[feature].map((word) => [word, feature] as const)),
);

/** Gives both sides their meaning, and refuses a pair that could never be equal, such as a color and a shape. */
export function readComparison(kind: Comparison["kind"], first: Side, second: Side): Comparison {
  const [left, right] = [readTerm(first), readTerm(second)];
  if (sortOf(left) !== sortOf(right)) {
    const mismatch = `${spell(first)} is a ${sortOf(left)} and ${spell(second)} is a ${sortOf(right)}`;
    const [culprit, other] =
      left.kind === "value" && right.kind !== "value" ? [first, right] : [second, left];
    refuse(culprit.at, `${mismatch}, so they cannot be compared. ${choicesFor(other)}`);
  }
  return { kind, left, right };
}

function readTerm(side: Side): Term {
  if (side.argument) {
    const feature = readFunction(side);
    const { text, at } = side.argument;
    const of =
      readSubject(side.argument) ??
      refuse(at, `${quote(text)} is not a variable such as S1 or a place such as A1.`);
    return { kind: "feature", feature, of };
  }
  const value = VALUE_WORDS.get(side.text.toLowerCase().replace(/^["“”'‘’]|["“”'‘’]$/g, ""));
  if (value) return { kind: "value", ...value };
  return readSubject(side) ?? refuse(side.at, unknownWord(side.text));
}

function readFunction({ text, at }: Word): Feature {
  const feature = FUNCTION_WORDS.get(text.toLowerCase());
  if (feature) return feature;
  const near = nearest(text, [...Object.values(FUNCTIONS), ...FUNCTION_WORDS.keys(), "NOT"]);
  const hint = near ? `Did you mean ${near}?` : `The functions are ${Object.values(FUNCTIONS).join(", ")}.`;
  return refuse(at, `There is no function ${quote(text)}. ${hint}`);
}

function readSubject({ text, at }: Word): Subject | undefined {
  const name = text.toUpperCase();
  if (/^S[1-9]\d{0,2}$/.test(name)) return { kind: "variable", name, at };
  if (/^S\d+$/.test(name))
    refuse(at, `${quote(text)} is not a variable. They are named S1, S2 and so on, up to S999.`);
  return /^[A-Z]{1,2}\d{1,7}$/.test(name) ? { kind: "place", name, at } : undefined;
}

function unknownWord(text: string): string {
  if (FUNCTION_WORDS.has(text.toLowerCase()))
    return `${text} needs a variable or a place, as in ${text}(S1).`;
  if (/^\d+$/.test(text)) return `${quote(text)} is not a value. A card's number of symbols is 1, 2 or 3.`;
  const near = text.length > 2 ? nearest(text, VALUE_WORDS.keys()) : undefined;
  return `${quote(text)} is not a variable, a place or a value.${near ? ` Did you mean ${near}?` : ""}`;
}

function sortOf(term: Term): string {
  return "feature" in term ? FUNCTIONS[term.feature] : "place";
}

function choicesFor(term: Term): string {
  if (!("feature" in term)) return "A place is a variable such as S1 or a cell such as A1.";
  const [a, b, c] = NAMES.shapes[term.feature];
  return `A ${sortOf(term)} is ${a}, ${b} or ${c}.`;
}

function spell({ text, argument }: Side): string {
  return argument ? `${text}(${argument.text})` : text;
}
