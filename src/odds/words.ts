// What the terminal, the pane and the Odds sheet say about a sample.
import { type Variant, VARIANT_NAMES } from "../games/variant";
import { countOf, makeCount } from "../text/count";
import type { Experiment } from "./experiment";
import type { Sample } from "./sampler";
import type { Odds, Row } from "./statistics";

export { makeInterval, makePercent } from "./share";

const makeMean = (mean: number): string =>
  Number.isInteger(mean)
    ? makeCount(mean)
    : mean.toLocaleString("en-US", mean < 1 ? { maximumSignificantDigits: 4 } : { minimumFractionDigits: 4 });

/** `Sets`, `UltraSets` */
export const claimsName = ({ claim }: Variant): string => `${VARIANT_NAMES[claim.id]}s`;

export const rowName = ({ least, most }: Row): string =>
  least === most ? makeCount(least) : `${makeCount(least)}–${makeCount(most)}`;

export const titleOf = ({ variant, cards, inGame }: Experiment): string =>
  `${claimsName(variant)} among ${countOf(cards, "card")}, ${inGame ? "during games" : "freshly dealt"}`;

/** What was sampled, and its mean. */
export function summaryOf({ experiment, sample, mean, meanInterval, exactMean }: Odds): string[] {
  const { variant, seed, inGame } = experiment;
  const source = `${inGame ? `met in ${countOf(sample.games, "game")} ` : ""}of ${VARIANT_NAMES[variant.id]}`;
  const interval = meanInterval ? ` (95% interval ${meanInterval.map(makeMean).join(" to ")})` : "";
  return [
    `${countOf(sample.deals, "board")} ${source}. Seed: ${seed}`,
    `Mean: ${makeMean(mean)}${interval}. Exact mean${inGame ? " of fresh boards" : ""}: ${makeMean(exactMean)}.`,
  ];
}

/** Why there are fewer boards than were asked for, if there are. */
export function shortfallOf({ experiment: { deals }, sample }: Odds): string | undefined {
  if (sample.deals === deals) return undefined;
  const cause = sample.gaveUp ? "Games seldom meet this size, so sampling ended" : "Stopped";
  return `${cause} after ${makeCount(sample.deals)} of ${countOf(deals, "board")}.`;
}

export const MOST_NOTES = 3;

/** How to read the figures. */
export function notesOf({ variant, inGame }: Experiment): string[] {
  const chain = inGame
    ? "Only claims that follow on from the last one are counted. The exact mean ignores the chain."
    : "A fresh board has no last claim to follow, so every claim on it is counted.";
  const games = [
    "Each claim was taken at random. The exact mean is that of fresh boards, not of these.",
    "Boards of one game are not independent, but the intervals assume so and may be too narrow.",
  ];
  return [...(inGame ? games : []), ...(variant.chain ? [chain] : [])];
}

/** For a sample of games that holds no board at all. */
export const noBoardIn = ({ games }: Sample, { variant, cards }: Experiment): string =>
  `No board of ${countOf(cards, "card")} came up in ${countOf(games, "game")} of ${VARIANT_NAMES[variant.id]}, whose usual board has ${variant.boardSize}.`;
