// What each event calls for. Nothing here changes anything. On the user's own sheets, the answer is never a batch.
import { viewOf } from "../games/play";
import type { SessionState } from "../session/state";
import { plainAddress } from "../sheets/address";
import { type Input, inputAsShown, inputAt, TAKEN_CARD } from "../sheets/board";
import { PLAY_GAME_CELL } from "../sheets/instructions";
import { type Role, SIDE_ROLES } from "../sheets/picture";
import type { SheetEvent, WorkbookState } from "./workbook-state";

/** The steps that take a batch, in the order in which they are done. "store" is a paint that leaves the sheets alone. */
export type Step = "list" | "inspect" | "remove" | "paint" | "store" | "startup";

export interface Work {
  steps?: Step[];
  /** True if the steps can wait until there is other work. */
  later?: boolean;
  /** A press for the game. */
  input?: Input;
  /** Whether the Board's selection is to be parked. */
  park?: boolean;
  bringForward?: Role;
  /** A deleted sheet that the user is to be told of, once it has been made again. */
  remake?: Role;
  showPane?: boolean;
}

export interface Situation {
  workbook: WorkbookState;
  state: SessionState;
  isParkingDue: boolean;
  isRemoving: boolean;
  /** True while paints fail or are overdue. */
  isFailing: boolean;
  /** True while the Board lacks a change that nobody here has pressed for, such as the computer's. */
  isBehind: boolean;
}

export function workFor(event: SheetEvent, situation: Situation): Work {
  const { workbook, state } = situation;
  const { role } = event;
  switch (event.type) {
    case "selected":
    case "clicked":
      if (role === "board") return workForClick(event.address, situation);
      if (role !== "instructions" || plainAddress(event.address) !== PLAY_GAME_CELL) return {};
      return state.play ? { bringForward: "board", steps: ["paint"] } : { showPane: true };
    case "activated": {
      if (role !== "board" || !state.play) return {};
      const inspect: Step[] = workbook.cardFonts.unread ? ["inspect"] : [];
      return { steps: situation.isParkingDue ? [...inspect, "paint"] : inspect };
    }
    case "edited":
    case "formatted":
      return {};
    case "rearranged":
      // On the Board, clicks would now land on the wrong cards. Elsewhere the user may yet undo it.
      if (role === "board") return { steps: ["list", "paint"] };
      return role ? { steps: ["list"], later: true } : {};
    case "changedRemotely":
      // A sheet that we have never seen may be one that a coauthor's Play has just made.
      return role || event.sheetName === undefined ? { steps: ["list"] } : {};
    case "deleted":
      return workForDeletion(event, situation);
  }
}

function workForClick(address: string, { workbook, state, isFailing, isBehind }: Situation): Work {
  const { play, notice, syncError } = state;
  const view = play && viewOf(play);
  const shown = workbook.shownView;
  const isStale = view && shown && (isFailing || isBehind);
  const meant = inputAt(address, view);
  if (!meant && !(isStale && inputAt(address, shown))) return {};
  const input = isStale
    ? (inputAsShown(address, shown, view, isFailing) ?? (state.company?.isShared ? TAKEN_CARD : undefined))
    : meant;
  // A cursor stays where it was put, so that the arrow keys can walk on from there.
  const park = input?.type !== "cursor";
  // Nobody knows what a Board shows that cannot be painted, and a click on an old card must not cost a point.
  const isFrozen = workbook.isLocked("board") || workbook.readOnly || (isFailing && !shown);
  if (isFrozen || (!play && notice?.kind === "unreadable")) return { park, showPane: true };
  // Even if the game does not change, the selection must be parked.
  return { input, park, steps: play ? ["paint"] : [], showPane: syncError?.kind === "failed" };
}

function workForDeletion(
  { role, remotely }: SheetEvent & { type: "deleted" },
  { state, isRemoving }: Situation,
): Work {
  if (role === "record") return isRemoving ? {} : { steps: ["list"] };
  if (!role || SIDE_ROLES.some((side) => side === role) || !state.play || isRemoving) return {};
  // The coauthor's own copy makes the sheet again, so this one need not race it.
  if (remotely) return { steps: ["list"] };
  return {
    steps: ["list", "paint"],
    remake: role,
    ...(role === "board" && { bringForward: "board" }),
  };
}
