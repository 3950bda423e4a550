// Finds what a script has changed in the raw data of a workbook, which no session saw and so none recorded.
import { cellArea } from "../workbook/area";
import { positionOf } from "../workbook/cell-key";
import type { Change } from "../workbook/change";
import type { Sheet } from "../workbook/sheet";
import { isSameName, sheetWithKey, type Workbook } from "../workbook/workbook";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** A member that is undefined is the same as none. */
const differ = (a: unknown, b: unknown): boolean =>
  isObject(a) && isObject(b) ? differingKeys(a, b).length > 0 : a !== b;

const keysOfBoth = (a: object, b: object): string[] => [
  ...Object.keys(a),
  ...Object.keys(b).filter((key) => !Object.hasOwn(a, key)),
];

const differingKeys = (a: object, b: object): string[] =>
  keysOfBoth(a, b).filter((key) => differ(Reflect.get(a, key), Reflect.get(b, key)));

/** The members of `after`, out of those named, that are not as they were. */
const changedOf = <T, K extends keyof T>(before: T, after: T, ...keys: K[]): Partial<Pick<T, K>> =>
  Object.fromEntries(
    keys.filter((key) => differ(before[key], after[key])).map((key) => [key, after[key]]),
  ) as Partial<Pick<T, K>>;

const isEmpty = (object: object): boolean => Object.keys(object).length === 0;

function* inSheet(before: Sheet, after: Sheet): Generator<Change> {
  const { key: sheet, name, visibility, protection } = after;
  if (name !== before.name) yield { kind: "renamed", sheet, name };
  if (visibility !== before.visibility) yield { kind: "visibility", sheet, visibility };
  if (differ(protection, before.protection)) yield { kind: "protection", sheet, protection };
  if (differ(after.charts, before.charts)) yield { kind: "charts", sheet, charts: after.charts };
  const looks = changedOf(before, after, "gridlines", "headings", "frozenRows", "tabColor");
  if (!isEmpty(looks)) yield { kind: "looks", sheet, looks };
  const sizes = changedOf(before, after, "widths", "heights", "hidden");
  if (!isEmpty(sizes)) yield { kind: "sizes", sheet, sizes };
  for (const key of keysOfBoth(before.cells, after.cells)) {
    const cell = after.cells[key] ?? {};
    if (!differ(before.cells[key] ?? {}, cell)) continue;
    const [row, column] = positionOf(key);
    yield { kind: "block", sheet, area: cellArea(row, column), cells: { [key]: cell } };
  }
}

/** The changes that lead from one workbook to the other. Neither may hold calculated values. */
export function* differences(before: Workbook, after: Workbook): Generator<Change> {
  for (const [position, sheet] of after.sheets.entries()) {
    const old = sheetWithKey(before, sheet.key);
    if (old) yield* inSheet(old, sheet);
    else yield { kind: "added", added: sheet, position };
  }
  for (const { key } of before.sheets) if (!sheetWithKey(after, key)) yield { kind: "deleted", sheet: key };
  for (const key of differingKeys(before.settings, after.settings))
    yield Object.hasOwn(after.settings, key)
      ? { kind: "setting", key, value: after.settings[key] }
      : { kind: "settingDeleted", key };
  for (const name of before.names)
    if (!after.names.some((other) => isSameName(name, other))) yield { kind: "nameDeleted", name };
  for (const name of after.names)
    if (before.names.every((other) => differ(name, other))) yield { kind: "name", name };
  const flags = changedOf(before, after, "readOnly", "startsAddIn");
  if (!isEmpty(flags)) yield { kind: "flags", flags };
  if (before.structureProtected !== after.structureProtected)
    yield { kind: "structure", isProtected: after.structureProtected };
}
