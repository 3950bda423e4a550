// The Simulation sheet: how often each seat of a Deck game won, as a table and a chart.
import type { Report } from "../deck/simulation/report";
import * as words from "../deck/simulation/words";
import { makePercent } from "../odds/share";
import { chartLayout, type ChartSheet } from "./chart";
import { heading, note, title } from "./common-cells";
import { type Cell, paddedRow, repeat } from "./picture";

const WIDTHS = [84, 51, 57, 66, 57, 48, 9];
const HEADINGS = ["Player", "Bot", "Games", "% of games", "95% from", "95% to"];

/** The title, the summary, and two lines each on fairness and skill come first. */
const HEADING_ROW = 7;

/** Every sheet has this many rows for seats, so that it covers all of an earlier one. */
const MOST_SEATS = 100;

/** The notes follow the table after an empty row, and no higher than the foot of the chart. */
const CHART_FOOT = 22;
const ROWS = HEADING_ROW + MOST_SEATS + 2 + 1 + words.MOST_NOTES + 2;

export const SIMULATION_LAYOUT = chartLayout("simulation", "Simulation", WIDTHS);

export function simulationSheet(name: string, report: Report): ChartSheet {
  const seats = report.seats.slice(0, MOST_SEATS);
  const rows = words.rowsOf({ ...report, seats });
  const lastRow = HEADING_ROW + rows.length;
  const [verdict, reason] = words.verdictOf(report);
  const [skill = "", shares = ""] = words.skillOf(report);
  // The rows after the seats' are charted only as far as they hold any games.
  const charted = seats.length + (report.unfinished > 0 ? 2 : report.draws > 0 ? 1 : 0);
  const column = (letter: string): string => `${letter}${HEADING_ROW + 1}:${letter}${HEADING_ROW + charted}`;
  const notes = [
    ...(seats.length < report.seats.length ? [`The table has only the first ${MOST_SEATS} seats.`] : []),
    ...words.notesOf(report),
    ...(report.firstUnfinished ? [words.unfinishedOf(report.firstUnfinished)] : []),
  ];
  const lines: Cell[][] = [
    [title(`Who wins ${name}`)],
    [note(words.summaryOf(report))],
    [{ ...note(verdict), bold: true }],
    ...[reason, skill, shares].map((line) => [note(line)]),
    HEADINGS.map((text, i) => heading(text, i < 2 ? "Left" : "Right")),
    ...rows.map(cellsOf),
    ...repeat<Cell[]>(Math.max(0, CHART_FOOT - lastRow) + 1, []),
    ...notes.map((line) => [note(line)]),
  ];
  return {
    layout: SIMULATION_LAYOUT,
    cells: Array.from({ length: ROWS }, (_, row) => paddedRow(HEADINGS.length, ...(lines[row] ?? []))),
    chart: {
      title: `Who wins ${name}`,
      categories: { title: "Winner", address: column("A") },
      values: { title: "% of games", address: column("D") },
      corners: [`H${HEADING_ROW}`, `M${CHART_FOOT}`],
    },
  };
}

function cellsOf({ name, bot, wins, share, interval }: words.Row): Cell[] {
  const percents = [share, ...interval].map((part) => Number(makePercent(part)));
  return [
    note(name),
    note(bot),
    ...[wins, ...percents].map((value): Cell => ({ value, align: "Right", numberFormat: "General" })),
  ];
}
