import { GAMES } from "../../../src/deck";

/** A shipped game with pieces of its source replaced, each of which must be there. */
export function rigged(name, replacements) {
  return Object.entries(replacements).reduce((source, [piece, replacement]) => {
    expect(source).toContain(piece);
    return source.replaceAll(piece, replacement);
  }, GAMES.get(name));
}

/** A shipped game that also prints the cards of the `piles`, at each of its text queries and at its end. */
export function audited(name, piles) {
  const source = rigged(name, { "lower(query(": "lower(ask(" }).replace(/}\s*$/, "audit(); }");
  return `${source}
    audit() { hand all; all add ${piles}; print("Audit", all); }
    ask(string prompt) { audit(); return query(prompt); }`;
}

/** The cards at each audit, sorted. */
export function audits(lines) {
  return lines.filter((line) => line.startsWith("Audit")).map((line) => line.slice(7, -1).split(", ").sort());
}

/** Every combination of one word from each list. */
export function product(...lists) {
  return lists.reduce((texts, words) => texts.flatMap((text) => words.map((word) => `${text} ${word}`)));
}

export const SEEDS = ["1", "2", "3", "4", "5"];
