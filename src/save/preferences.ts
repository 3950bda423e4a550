import type { Face } from "../cards/names";
import { defineFormat } from "./format";
import { boolean, object, oneOf } from "./schema";
import { count } from "./values";

export const PALETTE_IDS = ["classic", "contrast", "garden"] as const;
export type PaletteId = (typeof PALETTE_IDS)[number];

export interface Preferences {
  face: Face;
  palette: PaletteId;
  /** Shows colour a second way: by no line, one line or two lines under the symbols. */
  cue: boolean;
  sound: boolean;
  /** Whether Excel is to start Tercet when the workbook opens. */
  startup: boolean;
}

export const USUAL_PREFERENCES: Preferences = {
  face: "letters",
  palette: "classic",
  cue: false,
  sound: false,
  startup: true,
};

/** The entry with the highest `n` counts. */
export interface PreferencesEntry {
  n: number;
  preferences: Preferences;
}

export const PREFERENCES = object({
  face: oneOf(["letters", "shapes"]),
  palette: oneOf(PALETTE_IDS),
  cue: boolean,
  sound: boolean,
  startup: boolean,
});

export const PREFERENCES_FORMAT = defineFormat<PreferencesEntry>(
  2,
  object({
    n: count,
    preferences: PREFERENCES,
  }),
  { 1: (preferences) => [{ n: 0, preferences: { ...preferences, startup: true } }] },
);
