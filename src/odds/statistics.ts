// Turns a sample into shares and a mean, each with its 95% interval.
import { exactMean } from "./count";
import type { Experiment } from "./experiment";
import type { Sample } from "./sampler";
import { type Interval, wilson, Z } from "./share";

/** The boards that held from `least` to `most` claims. */
export interface Row {
  least: number;
  most: number;
  boards: number;
  share: number;
  interval: Interval;
}

export interface Odds {
  experiment: Experiment;
  sample: Sample;
  rows: Row[];
  mean: number;
  /** Absent for a single board, which shows no spread. */
  meanInterval?: Interval;
  /** Always that of fresh boards. */
  exactMean: number;
}

/** A wider spread of counts is grouped into ranges. */
export const MOST_ROWS = 60;

/** The sample must hold at least one board. */
export function oddsOf(experiment: Experiment, sample: Sample): Odds {
  const { deals, tally } = sample;
  const total = (of: (claims: number) => number): number =>
    [...tally].reduce((sum, [claims, boards]) => sum + of(claims) * boards, 0);
  const mean = total((claims) => claims) / deals;
  const half = Z * Math.sqrt(total((claims) => (claims - mean) ** 2) / (deals - 1) / deals);
  return {
    experiment,
    sample,
    rows: rowsOf(sample),
    mean,
    meanInterval: deals > 1 ? [Math.max(0, mean - half), mean + half] : undefined,
    exactMean: exactMean(experiment.variant, experiment.cards),
  };
}

const highestOf = ({ tally }: Sample): number => [...tally.keys()].reduce((a, b) => Math.max(a, b));

/** The number of boards for each number of claims, from 0 to the highest met. */
export function denseCounts(sample: Sample): number[] {
  return Array.from({ length: highestOf(sample) + 1 }, (_, claims) => sample.tally.get(claims) ?? 0);
}

function rowsOf(sample: Sample): Row[] {
  const { deals, tally } = sample;
  const highest = highestOf(sample);
  // The chance of no claim is what people most want to know, so the table starts there if it can.
  const lowest = highest < MOST_ROWS ? 0 : [...tally.keys()].reduce((a, b) => Math.min(a, b));
  const width = Math.ceil((highest - lowest + 1) / MOST_ROWS);
  const rowOf = (claims: number): number => Math.floor((claims - lowest) / width);
  const counts = new Array<number>(rowOf(highest) + 1).fill(0);
  for (const [claims, boards] of tally) counts[rowOf(claims)] += boards;
  return counts.map((boards, row) => ({
    least: lowest + row * width,
    most: lowest + (row + 1) * width - 1,
    boards,
    share: boards / deals,
    interval: wilson(boards, deals),
  }));
}
