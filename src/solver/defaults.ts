import { FUNCTIONS } from "./comparison";

const PAIRS = [
  ["S1", "S2"],
  ["S1", "S3"],
  ["S2", "S3"],
];

function allSameOrAllDifferent(name: string): string {
  const all = (sign: string): string =>
    PAIRS.map(([a, b]) => `${name}(${a}) ${sign} ${name}(${b})`).join(" AND ");
  return `(${all("=")}) OR (${all("<>")})`;
}

/** The constraints that define a set. Each is one line, and so one cell. */
export const DEFAULT_CONSTRAINTS: readonly string[] = [
  ...PAIRS.map(([a, b]) => `${a} <> ${b}`),
  ...Object.values(FUNCTIONS).map(allSameOrAllDifferent),
];
