// The Odds sheet: how many boards held each number of claims, as a table and a chart.
import { MOST_ROWS, type Odds, type Row } from "../odds/statistics";
import * as words from "../odds/words";
import { chartLayout, type ChartSheet } from "./chart";
import { heading, note, title } from "./common-cells";
import { type Cell, paddedRow, repeat } from "./picture";

const WIDTHS = [102, 60, 66, 54, 48, 9];
const COLUMNS = 5;

/** The title, the two lines of the summary and one for a shortfall come first. */
const HEADING_ROW = 5;

/** The notes follow the table after an empty row, and no higher than the foot of the chart. */
const CHART_FOOT = 24;
const ROWS = HEADING_ROW + MOST_ROWS + 1 + words.MOST_NOTES;

export const ODDS_LAYOUT = chartLayout("odds", "Odds", WIDTHS);

export function oddsSheet(odds: Odds): ChartSheet {
  const { experiment, rows } = odds;
  const claims = words.claimsName(experiment.variant);
  const lastRow = HEADING_ROW + rows.length;
  const column = (letter: string): string => `${letter}${HEADING_ROW + 1}:${letter}${lastRow}`;
  const lines: Cell[][] = [
    [title(words.titleOf(experiment))],
    ...[...words.summaryOf(odds), words.shortfallOf(odds) ?? ""].map((line) => [note(line)]),
    [claims, "Boards", "% of boards", "95% from", "95% to"].map((name) => heading(name, "Right")),
    ...rows.map(cellsOf),
    ...repeat<Cell[]>(Math.max(0, CHART_FOOT - lastRow) + 1, []),
    ...words.notesOf(experiment).map((line) => [note(line)]),
  ];
  return {
    layout: ODDS_LAYOUT,
    cells: Array.from({ length: ROWS }, (_, row) => paddedRow(COLUMNS, ...(lines[row] ?? []))),
    chart: {
      title: words.titleOf(experiment),
      categories: { title: `${claims} on the board`, address: column("A") },
      values: { title: "% of boards", address: column("C") },
      corners: [`G${HEADING_ROW}`, `M${CHART_FOOT}`],
    },
  };
}

function cellsOf(row: Row): Cell[] {
  const { least, most, boards, share, interval } = row;
  const percents = [share, ...interval].map((part) => Number(words.makePercent(part)));
  return [least === most ? least : words.rowName(row), boards, ...percents].map((value) => ({
    value,
    align: "Right",
    numberFormat: "General",
  }));
}
