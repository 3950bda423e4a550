import { allSameOrAllDifferent, DEFAULT_CONSTRAINTS, DIFFERENT_PLACES } from "./defaults";

export interface ReadyProblem {
  name: string;
  /** What it finds, and what it shows of the language. */
  lesson: string;
  /** Each is one line, and so one cell. */
  constraints: readonly string[];
}

/** Set first, and then from the simplest up. */
export const READY_PROBLEMS: readonly ReadyProblem[] = [
  {
    name: "Set",
    lesson: "Three cards on which each feature is all the same or all different.",
    constraints: DEFAULT_CONSTRAINTS,
  },
  {
    name: "Red cards",
    lesson: "One variable and one constraint: S1 takes each place in turn.",
    constraints: ["color(S1) = red"],
  },
  {
    name: "Red or solid, but no oval",
    lesson: "OR needs only one of its sides, and NOT turns a constraint round. Every cell must hold.",
    constraints: ["color(S1) = red OR pattern(S1) = solid", "NOT (shape(S1) = oval)"],
  },
  {
    name: "Pairs of one color and shape",
    lesson: "Two variables. Without S1 <> S2, each card would pair with itself.",
    constraints: ["S1 <> S2", "color(S1) = color(S2) AND shape(S1) = shape(S2)"],
  },
  {
    name: "Sets with the card in A1",
    lesson: "A place can stand wherever a variable can.",
    constraints: [...DEFAULT_CONSTRAINTS, "S1 = A1"],
  },
  {
    name: "Sets with nothing in common",
    lesson: "Each further constraint narrows the answers: here no feature may be the same.",
    constraints: [
      ...DEFAULT_CONSTRAINTS,
      ...["number", "shape", "color", "pattern"].map((name) => `${name}(S1) <> ${name}(S2)`),
    ],
  },
  {
    name: "Sets but for their color",
    lesson: "NOT before a whole rule finds the near misses: three features hold, and color fails.",
    constraints: [
      ...DIFFERENT_PLACES,
      ...["number", "shape", "pattern"].map(allSameOrAllDifferent),
      `NOT (${allSameOrAllDifferent("color")})`,
    ],
  },
];

/** The ready problem that has just these constraints, if one has. */
export const readyProblemOf = (constraints: readonly string[]): ReadyProblem | undefined =>
  READY_PROBLEMS.find((ready) => ready.constraints.join("\n") === constraints.join("\n"));
