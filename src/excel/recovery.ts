// What to do after a batch has failed.
import { type Role, ROLES } from "../sheets/picture";
import { codeOf, isCellEdit, tracedTo } from "./batch-sender";
import { SELECTING } from "./selection";
import type { WorkbookState } from "./workbook-state";

/** The pause before each retry. After the last, the error is shown, and each later press gets one try. */
const RETRY_PAUSES = [0, 0, 400, 1500];

/** The pause while Excel is taken up with something that will pass. */
const WAIT = 700;

/** The trace that follows each deletion when Tercet is removed. */
export const REMOVED_SOME = "removed some";

export type Recovery =
  /** Not a failure: the user is typing in a cell, or has another workbook in front. */
  | { kind: "wait"; pause: number }
  /** Go on without a sheet that Excel will not let us change. */
  | { kind: "lock"; role: Role }
  | { kind: "retry"; pause: number }
  | { kind: "giveUp" };

/** `failures` counts those in a row before this one. Only a retry is traced, and so tells where it failed. */
export function recoveryFrom(error: unknown, failures: number, workbook: WorkbookState): Recovery {
  const [code, culprit] = [codeOf(error), tracedTo(error)];
  const isInBackground = code === "InvalidSelection" || code === "InactiveWorkbook";
  if (isCellEdit(error) || (isInBackground && failures > 0 && culprit !== SELECTING))
    return { kind: "wait", pause: WAIT };
  const role = ROLES.find((role) => role === culprit && workbook.sheet(role)?.isProtected);
  if (role && code === "AccessDenied") return { kind: "lock", role };
  return failures < RETRY_PAUSES.length
    ? { kind: "retry", pause: RETRY_PAUSES[failures] }
    : { kind: "giveUp" };
}
