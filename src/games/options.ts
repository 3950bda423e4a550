// Every option that a game can have. Each game names its own, and the form and the record follow that list.
import { VARIANT_NAMES, type VariantId } from "./variant";

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export interface Seat {
  /** Empty for the usual name. */
  name: string;
  computer?: Level;
  vacant?: boolean;
}

export interface Options {
  variant: VariantId;
  seats: Seat[];
  picking: "quick" | "1994";
  level: Level;
  target: number;
  which: "today" | "new";
}

export type OptionName = keyof Options;

/** How an option is asked for. */
export type Field = { label: string } & (
  | { type: "choice"; choices: Record<string, string> }
  | { type: "number"; least: number; most: number }
  | { type: "seats"; most: number }
);

export const FIELDS = {
  variant: { type: "choice", label: "Variant", choices: VARIANT_NAMES },
  seats: { type: "seats", label: "Players", most: 3 },
  picking: { type: "choice", label: "Way to pick", choices: { quick: "Quick", 1994: "1994" } },
  level: {
    type: "choice",
    label: "Level",
    choices: { easy: "Easy", medium: "Medium", hard: "Hard" },
  },
  target: { type: "number", label: "Points to win", least: 1, most: 9999 },
  which: { type: "choice", label: "Which", choices: { today: "Today's", new: "A new one" } },
} satisfies Record<OptionName, Field>;

export const USUAL_OPTIONS: Options = {
  variant: "set",
  seats: [{ name: "" }, { name: "" }, { name: "" }],
  picking: "quick",
  level: "hard",
  target: 10,
  which: "today",
};
