// What the terminal, the pane and the Simulation sheet say about a report. Each string is a sentence or two.
import { makePercent } from "../../odds/share";
import { countOf, makeCount } from "../../text/count";
import type { Gap } from "./fairness";
import { type Report, type Share, shareOf } from "./report";
import type { Incident } from "./tally";

const percent = (share: number): string => `${makePercent(share)}%`;

/** A difference of shares. One that is not 0 never shows as 0. */
const points = (gap: number): string =>
  Math.abs(gap) >= 0.001 || gap === 0 ? (100 * gap).toFixed(1) : `${Number((100 * gap).toPrecision(1))}`;

const measured = ({ gap, interval }: Gap): string =>
  `${points(gap)} points (95% interval ${interval.map(points).join(" to ")})`;

export interface Row extends Share {
  name: string;
  bot: string;
}

/** A row for each seat, and then those of the games that nobody won. */
export const rowsOf = ({ seats, draws, unfinished, games }: Report): Row[] => [
  ...seats.map((seat) => ({ ...seat, name: seat.player })),
  { name: "Draws", bot: "", ...shareOf(draws, games) },
  { name: "Never ended", bot: "", ...shareOf(unfinished, games) },
];

export function summaryOf({ games, asked, cutShort, seed }: Report): string {
  if (!cutShort) return `${countOf(games, "game")}. Seed: ${seed}`;
  const cause = cutShort === "endless" ? "Too many games never end, so the simulation gave up" : "Stopped";
  return `${cause} after ${makeCount(games)} of ${countOf(asked, "game")}. Seed: ${seed}`;
}

/** Whether the game is fair, and why that is said. */
export function verdictOf(report: Report): [verdict: string, reason: string] {
  const { fairness, seats, games, draws, unfinished } = report;
  if (!fairness) {
    const unknown = "Fairness cannot be judged.";
    if (unfinished === games) return [unknown, "No game ended."];
    if (draws + unfinished === games)
      return [unknown, "Nobody won a game. A program names its winners with win(player)."];
    if (seats.filter((seat) => seat.games === games).length < 2)
      return [unknown, "It takes two players who sit in every game."];
    return [unknown, "With every seat playing at random, nobody won a game."];
  }
  const { verdict, bot, ahead, behind, shares, widest } = fairness;
  const when = `when every seat ${bot === "search" ? "searches" : "plays at random"}`;
  const lead = `${ahead} won ${percent(shares[0])} and ${behind} ${percent(shares[1])}: a gap of ${measured(fairness)}.`;
  const bound = points(Math.ceil(widest * 1000) / 1000);
  switch (verdict) {
    case "unfair":
      return [`The game is not fair ${when}.`, lead];
    case "nearlyFair":
      return [`The game is nearly fair ${when}.`, `${lead} No gap is likely to be over ${bound} points.`];
    case "fair":
      return [
        `The game looks fair ${when}.`,
        `No seat is ahead by more than chance explains, and no gap is likely to be over ${bound} points.`,
      ];
    case "unknown":
      return [
        "There are too few games to tell whether the game is fair.",
        `No seat is clearly ahead ${when}, but a gap of ${bound} points is still possible.`,
      ];
  }
}

/** How far skill pays, if a seat searches. */
export function skillOf({ skill }: Report): [verdict: string, reason: string] | [] {
  if (!skill) return [];
  const { player, search, random, interval } = skill;
  const [low, high] = interval;
  const verdict =
    low > 0
      ? "Skill pays."
      : high < 0
        ? "The search does worse than chance."
        : "These games do not show that skill pays.";
  return [
    `${verdict} The search changed its share of wins by ${skill.gap > 0 ? "+" : ""}${measured(skill)}.`,
    `${player} won ${percent(search.share)} with search, and ${percent(random.share)} playing the same deals at random.`,
  ];
}

const turnsOf = ({ mean, shortest, longest }: NonNullable<Report["length"]>): string =>
  shortest === longest
    ? `always ${countOf(longest, "turn")}`
    : `${mean.toFixed(1)} turns on average, from ${makeCount(shortest)} to ${makeCount(longest)}`;

export const MOST_NOTES = 6;

/** The length of a game, and how to read the table. */
export function notesOf(report: Report): string[] {
  const { length, choicesPerTurn, sharedWins, seats, games, fairness, unfinished } = report;
  const isMixed = seats.some(({ bot }) => bot !== seats[0].bot);
  return [
    length &&
      (choicesPerTurn === undefined
        ? "Length: 0 turns. No game called choose, so the bots had nothing to decide."
        : `Length: ${turnsOf(length)}. A turn is one call of choose.`),
    choicesPerTurn !== undefined && `Choices a turn: ${choicesPerTurn.toFixed(2)} on average.`,
    sharedWins > 0 &&
      `${countOf(sharedWins, "game")} had several winners. Each is counted, so the shares add up to over 100%.`,
    isMixed &&
      fairness &&
      "The bots differ, so fairness is judged on the same deals played at random, and not on the table.",
    seats.some((seat) => seat.games < games) &&
      "A player who sat out some games has a share of the others only, and is left out of the verdict.",
    unfinished > 0 && fairness && "A game that never ended counts as won by nobody.",
  ].filter((line) => typeof line === "string");
}

/** A word that a shell passes on as it is. Double quotes serve on Windows too, so they are used where they can be. */
function quoted(word: string): string {
  if (/^[\p{L}\p{N}_.,:/+-]+$/u.test(word)) return word;
  return /["$`!]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

export function replayOf({ seed, seating: { bots, players } }: Incident, file: string): string {
  const seats = (bots ? ` --bots ${bots.join(",")}` : "") + (players ? ` --players ${players}` : "");
  return `tercet deck run ${quoted(file)} --seed ${quoted(seed)}${seats}`;
}

/** With nobody to ask, a query fails as it does at the end of input. */
export const isAtQuery = ({ diagnostic }: Incident): boolean =>
  diagnostic.message.startsWith("The input ended");

export const NO_QUERY =
  "Only a person can answer a query, so this program cannot be simulated. " +
  "Ask with choose(player, options), and name the winner with win(player).";

export const unfinishedOf = ({ game, seed, diagnostic }: Incident): string =>
  `The first that never ended was game ${makeCount(game)}, with seed ${seed}, at line ${diagnostic.line}.`;

export const failureOf = ({ game, seed }: Incident): string =>
  `Game ${makeCount(game)} failed, with seed ${seed}.`;
