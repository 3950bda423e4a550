// What a sheet should show, as plain data. The painter sends whatever differs from what it last sent.

/** The sheets that a game can do without. */
export const SIDE_ROLES = ["scores", "solver", "deck", "odds", "simulation"] as const;

export const ROLES = [
  "instructions",
  "board",
  "cards",
  "boardMap",
  "cardMap",
  "programming",
  ...SIDE_ROLES,
] as const;

/** Which of our sheets a sheet is, whatever the user has named it. */
export type Role = (typeof ROLES)[number];

/** The sheets that users write on, with our area on each. If that is rearranged, the sheet becomes theirs. */
export const USER_AREAS: Partial<Record<Role, string>> & Record<"scores" | "solver", string> = {
  scores: "A:F",
  solver: "A1:K115",
};

export type Value = string | number;

export interface Font {
  name: string;
  size: number;
  bold: boolean;
  italic: boolean;
  underline: "None" | "Single" | "Double" | "SingleAccountant" | "DoubleAccountant";
  color: string;
}

/**
 * A property that is absent is left as it is. An edge is the colour of a thick border. Neighbours share
 * their edges, so a cell gives its top and left only where no neighbour gives them as bottom and right.
 */
export interface Cell extends Partial<Font> {
  value?: Value;
  fill?: string;
  align?: "Left" | "Center" | "Right";
  /** Typing `1/2` makes a cell show a date for good. "General" puts that right, and "@", Text, prevents it. */
  numberFormat?: "General" | "@";
  wrap?: boolean;
  locked?: boolean;
  top?: string;
  left?: string;
  bottom?: string;
  right?: string;
}

/** What stays the same about a sheet. */
export interface Layout {
  role: Role;
  name: string;
  /** The cells that are ours. A hidden name follows them, and so shows if rows or columns were moved. */
  area: string;
  /** With "contents", the user may still change formats. */
  protection?: "all" | "contents";
  /** Widths in points. */
  columns: readonly number[];
  /** A colour behind and around the area, in place of gridlines and headings. */
  backdrop?: { address: string; fill: string; keepsHeadings?: boolean };
  /** Names scoped to the sheet, with their addresses. */
  names?: Record<string, string>;
  /** Present on a sheet that users write on. It is laid out once, and never cleared. */
  once?: { cells: Cell[][]; frozenRows?: number };
}

export interface Picture {
  layout: Layout;
  /** Rows of cells, from A1. */
  cells: Cell[][];
  /** Heights in points, from row 1. A height of 0 hides the row. */
  rows?: readonly number[];
}

export function grid<T = Cell>(
  rows: number,
  columns: number,
  cellAt: (row: number, column: number) => T,
): T[][] {
  return repeat(rows, 0).map((_, row) => repeat(columns, 0).map((_, column) => cellAt(row, column)));
}

export const repeat = <T>(count: number, item: T): T[] => new Array<T>(count).fill(item);

/** A row that starts with these cells and is empty after them. */
export const paddedRow = (columns: number, ...cells: Cell[]): Cell[] => [
  ...cells,
  ...repeat(columns - cells.length, { value: "" }),
];
