// What the session and the pane know of shared play. The rest is in `together/`, which loads on demand.
import type { Play, Pressed } from "../games/play";
import type { Preferences } from "../save/preferences";
import type { StoreContents } from "../save/store";
import type { Input } from "../sheets/board";

export interface Identity {
  /** Tells this running copy of Tercet from every other. */
  writer: string;
  /** Stays the same on this computer, so that a player who reopens the workbook is known. */
  device: string;
}

/** True if someone has said that they are here, or the game was started on another device. */
export const mayBeShared = ({ presence, game }: StoreContents, { device }: Identity): boolean =>
  presence.entries.length > 0 ||
  game.entries.some((text) => text.includes('"device":') && !text.includes(`"device":"${device}"`));

export interface Member {
  name: string;
  /** In a game that they play as a team, the sets that they have found. */
  points: number;
  presence: "you" | "here" | "away" | "computer";
}

/** The others who have, or may have, the workbook open. */
export interface Company {
  hasOthers: boolean;
  /** True once somebody has joined the game. */
  isShared: boolean;
  /** What the sheets are to show. Absent on every copy but the one that paints them. */
  sheetPlay?: Play;
  /** The workbook's preferences, which the sheets follow. The pane follows its own player's. */
  sheetPreferences: Preferences;
  members: Member[];
  /** Present for someone who can join, or could if the game were not full. */
  invitation?: { name: string; isFull: boolean };
  /** What somebody wants the others to agree to. */
  request?: { text: string; isOwn: boolean };
  /** Why this player's claims did not count, if some did not and the message does not say so. */
  tooLate?: string;
  /** True if others are expected, and none has been heard from for a while. */
  isSilent: boolean;
  join(name: string): void;
  /** Agrees to the request or declines it. No to one's own withdraws it. */
  answer(yes: boolean): void;
}

export interface SharedPlay {
  /** Deals with an input, unless it returns undefined: then the session does, as it would alone. */
  take(input: Input, onBoard: boolean): Pressed | undefined;
  /** The play once a move that was made here is in the record. */
  judged(play: Play): Play;
  /** True if the preferences are this player's alone, and not the workbook's. */
  keepsToItself(preferences: Preferences): boolean;
  company(play: Play): Company;
  stop(): void;
}
