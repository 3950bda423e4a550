// Cutting cells and pasting them elsewhere.
import { type Area, checked, contains } from "./area";
import { keyOf, positionOf } from "./cell-key";
import { type Cell, keysIn, type Place, requireUnlocked } from "./sheet";
import type { Name, Workbook } from "./workbook";

const encloses = (outer: Area, { r1, c1, r2, c2 }: Area): boolean =>
  contains(outer, r1, c1) && contains(outer, r2, c2);

/**
 * Moves cells, with their formats, so that their first lands on the first of `to`. Gives the area that they fill,
 * and the names that moved or broke.
 */
export function moveCells(book: Workbook, from: Place, to: Place): { filled: Area; names: Name[] } {
  const [down, across] = [to.area.r1 - from.area.r1, to.area.c1 - from.area.c1];
  const moved = ({ r1, c1, r2, c2 }: Area): Area => ({
    r1: r1 + down,
    c1: c1 + across,
    r2: r2 + down,
    c2: c2 + across,
  });
  const filled = checked(moved(from.area));
  requireUnlocked(from.sheet, from.area);
  requireUnlocked(to.sheet, filled);

  const cut: Record<string, Cell> = {};
  for (const key of keysIn(from.sheet, from.area)) {
    const [row, column] = positionOf(key);
    cut[keyOf(row + down, column + across)] = from.sheet.cells[key];
    delete from.sheet.cells[key];
  }
  for (const key of keysIn(to.sheet, filled)) delete to.sheet.cells[key];
  Object.assign(to.sheet.cells, cut);

  const names: Name[] = [];
  for (const name of book.names) {
    if (!name.area) continue;
    if (name.target === from.sheet.key && encloses(from.area, name.area))
      [name.target, name.area] = [to.sheet.key, moved(name.area)];
    else if (name.target === to.sheet.key && encloses(filled, name.area)) name.area = undefined;
    else continue;
    names.push(name);
  }
  return { filled, names };
}
