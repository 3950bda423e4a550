import { type Area, covers } from "./address";
import { type Cell, grid } from "./picture";

/** The least block that holds every change. A cell in it has the properties that changed. */
export interface Patch {
  area: Area;
  cells: Cell[][];
}

/** The properties that are given and differ from before, if any do. It runs for every cell at every press. */
export function changedProperties<T extends object>(now: T, before?: T): T | undefined {
  let changed: T | undefined;
  if (now !== before)
    for (const key in now)
      if (now[key] !== undefined && now[key] !== before?.[key]) (changed ??= {} as T)[key] = now[key];
  return changed;
}

/** One block costs fewer bytes than a range for each change, because a range costs more than its gaps. */
export function difference(sent: readonly Cell[][], wanted: readonly Cell[][]): Patch | undefined {
  const area = { top: Infinity, left: Infinity, bottom: -1, right: -1 };
  const changes = wanted.map((cells, row) =>
    cells.map((cell, column): Cell => {
      const changed = changedProperties(cell, sent[row]?.[column]);
      if (changed) {
        area.top = Math.min(area.top, row);
        area.bottom = row;
        area.left = Math.min(area.left, column);
        area.right = Math.max(area.right, column);
      }
      return changed ?? {};
    }),
  );
  if (area.bottom < 0) return undefined;
  const [rows, columns] = [area.bottom - area.top + 1, area.right - area.left + 1];
  const block = (from: readonly Cell[][]): Cell[][] =>
    grid(rows, columns, (row, column) => from[area.top + row][area.left + column] ?? {});
  return { area, cells: withShortValues(block(changes), block(wanted)) };
}

/** Where values are sent anyway, a blank or a small number is shorter than the `null` that would skip it. */
function withShortValues(changes: Cell[][], wanted: readonly Cell[][]): Cell[][] {
  if (!changes.some((row) => row.some(({ value }) => value !== undefined))) return changes;
  const isShort = (value: Cell["value"]): boolean =>
    value === "" || (typeof value === "number" && value < 100);
  return changes.map((cells, row) =>
    cells.map((cell, column) => {
      const { value } = wanted[row][column];
      return isShort(value) ? { ...cell, value } : cell;
    }),
  );
}

/** The least block of a patch that holds all its formats. */
export function formatsOf({ area, cells }: Patch): Patch | undefined {
  const inner = difference(
    [],
    cells.map((row) => row.map((cell) => ({ ...cell, value: undefined }))),
  );
  if (!inner) return undefined;
  const { top, left, bottom, right } = inner.area;
  return {
    area: {
      top: area.top + top,
      left: area.left + left,
      bottom: area.top + bottom,
      right: area.left + right,
    },
    cells: inner.cells,
  };
}

/** What the sheet holds once `wanted` is painted over `sent`. A cell stays the same object where it can. */
export function overlay(sent: readonly Cell[][], wanted: readonly Cell[][]): Cell[][] {
  return wanted.map((cells, row) =>
    cells.map((cell, column) => {
      const before = sent[row]?.[column] ?? cell;
      return changedProperties(cell, before) ? { ...before, ...cell } : before;
    }),
  );
}

/** Forgets the cells in these areas, so that the next difference holds them whole. */
export function without(sent: readonly Cell[][], areas: readonly Area[]): Cell[][] {
  return sent.map((cells, row) =>
    cells.map((cell, column) => (areas.some((area) => covers(area, { row, column })) ? {} : cell)),
  );
}
