// A sheet keeps its cells under keys such as "2,1". Each key is made only once, because looking up a fresh string
// costs more than all the rest of formatting a cell.
const keys: string[][] = [];
const positions = new Map<string, readonly number[]>();

export const keyOf = (row: number, column: number): string =>
  ((keys[row] ??= [])[column] ??= `${row},${column}`);

/** The row and the column. */
export function positionOf(key: string): readonly number[] {
  let position = positions.get(key);
  if (!position) positions.set(key, (position = key.split(",").map(Number)));
  return position;
}
