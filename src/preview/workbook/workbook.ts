// The workbook: its sheets, names and settings, and the rules for changing them.
import { type Area, readArea } from "./area";
import { type NameStyle, writeReference } from "./reference";
import { denied, invalid, notFound, notImplemented, Refusal } from "./refusal";
import { isVisible, type Place, type Sheet } from "./sheet";

export interface Name {
  name: string;
  visible: boolean;
  /** The key of the sheet that it is scoped to, if it is. */
  scope?: number;
  /** The key of the sheet that it points at, which may since have been deleted. */
  target: number;
  /** Undefined once all of its cells have been deleted or pasted over. */
  area?: Area;
}

/** What a name points at. */
export type Referent = Pick<Name, "target" | "area">;

/** Plain data, so that it can be stored as JSON. */
export interface Workbook {
  sheets: Sheet[];
  names: Name[];
  settings: Record<string, unknown>;
  structureProtected: boolean;
  readOnly: boolean;
  /** Whether the add-in starts when this workbook opens. */
  startsAddIn: boolean;
  nextKey: number;
}

const MOST_SETTINGS_BYTES = 1_000_000;

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export const freshId = (): string => `{${crypto.randomUUID().toUpperCase()}}`;

export function newWorkbook(): Workbook {
  const book: Workbook = {
    sheets: [],
    names: [],
    settings: {},
    structureProtected: false,
    readOnly: false,
    startsAddIn: false,
    nextKey: 1,
  };
  addSheet(book);
  return book;
}

/** Sheet ids are not to be trusted once a workbook has been closed. A sheet stored with no visibility is visible. */
export function reopened(book: Workbook): Workbook {
  const reopen = (sheet: Sheet): Sheet => ({
    ...sheet,
    id: freshId(),
    visibility: sheet.visibility ?? "Visible",
  });
  return { ...book, sheets: book.sheets.map(reopen) };
}

export const visibleSheets = (book: Workbook): Sheet[] => book.sheets.filter(isVisible);

export function requireWritable(book: Workbook): void {
  if (book.readOnly) throw denied("the workbook is read-only");
}

export function requireOpenStructure(book: Workbook): void {
  requireWritable(book);
  if (book.structureProtected) throw denied("the workbook's structure is protected");
}

export function sheetOf(book: Workbook, nameOrId: unknown): Sheet {
  const sheet = book.sheets.find(({ id, name }) => id === nameOrId || same(name, String(nameOrId)));
  if (!sheet) throw notFound(`sheet "${String(nameOrId)}"`);
  return sheet;
}

export const sheetWithKey = (book: Workbook, key: number): Sheet | undefined =>
  book.sheets.find((sheet) => sheet.key === key);

function firstFree(book: Workbook, nameFor: (n: number) => string, n = 1): string {
  return book.sheets.some(({ name }) => same(name, nameFor(n)))
    ? firstFree(book, nameFor, n + 1)
    : nameFor(n);
}

const numbered = (book: Workbook, name: string): string =>
  firstFree(book, (n) => `${name.slice(0, 26)} (${n})`, 2);

/** The name itself, or "NAME (2)" if another sheet has it. */
export const freeName = (book: Workbook, name: string, renamed?: Sheet): string =>
  book.sheets.some((sheet) => sheet !== renamed && same(sheet.name, name)) ? numbered(book, name) : name;

export function checkedSheetName(book: Workbook, name: unknown, renamed?: Sheet): string {
  if (
    typeof name !== "string" ||
    !/^[^\\/?*[\]:]{1,31}$/.test(name) ||
    /^'|'$/.test(name) ||
    same(name, "History")
  ) {
    throw invalid(`a sheet cannot be called "${String(name)}"`);
  }
  if (book.sheets.some((sheet) => sheet !== renamed && same(sheet.name, name))) {
    throw new Refusal("ItemAlreadyExists", `There is already a sheet called "${name}".`);
  }
  return name;
}

export function addSheet(book: Workbook, name?: unknown): Sheet {
  requireOpenStructure(book);
  const checkedName = checkedSheetName(book, name ?? firstFree(book, (n) => `Sheet${n}`));
  const empty = {
    cells: {},
    widths: {},
    heights: {},
    hidden: {},
    gridlines: true,
    headings: true,
    frozenRows: 0,
  };
  const sheet: Sheet = {
    key: book.nextKey++,
    id: freshId(),
    name: checkedName,
    visibility: "Visible",
    ...empty,
  };
  book.sheets.push(sheet);
  return sheet;
}

export function placeSheet(book: Workbook, sheet: Sheet, position: number): void {
  book.sheets.splice(position, 0, ...book.sheets.splice(book.sheets.indexOf(sheet), 1));
}

export const isLastVisible = (book: Workbook, sheet: Sheet): boolean =>
  visibleSheets(book).every((other) => other === sheet);

export function requireAnotherVisible(book: Workbook, sheet: Sheet): void {
  if (isLastVisible(book, sheet))
    throw new Refusal("InvalidOperation", "A workbook must keep one visible sheet.");
}

export function removeSheet(book: Workbook, sheet: Sheet): void {
  book.sheets.splice(book.sheets.indexOf(sheet), 1);
  book.names = book.names.filter(({ scope }) => scope !== sheet.key);
}

/** The copy comes after the sheet, and has no names yet. */
export function copySheet(book: Workbook, sheet: Sheet): Sheet {
  const copy = addSheet(book, numbered(book, sheet.name));
  Object.assign(copy, structuredClone(sheet), { key: copy.key, id: copy.id, name: copy.name });
  placeSheet(book, copy, book.sheets.indexOf(sheet) + 1);
  return copy;
}

/** The sheet's own names, and the workbook's names that point at it, each get a twin that is scoped to the copy. */
export function copyNames(book: Workbook, sheet: Sheet, copy: Sheet): void {
  const pointing = namesIn(book).filter(({ target }) => target === sheet.key);
  for (const name of [...namesIn(book, sheet), ...pointing]) {
    const target = name.target === sheet.key ? copy.key : name.target;
    if (!findName(book, copy, name.name)) book.names.push({ ...name, scope: copy.key, target });
  }
}

export const isSameName = (a: Name, b: Name): boolean => a.scope === b.scope && same(a.name, b.name);

export const namesIn = (book: Workbook, scope?: Sheet): Name[] =>
  book.names.filter((name) => name.scope === scope?.key);

export const findName = (book: Workbook, scope: Sheet | undefined, wanted: unknown): Name | undefined =>
  namesIn(book, scope).find(({ name }) => same(name, String(wanted)));

export function nameOf(book: Workbook, scope: Sheet | undefined, wanted: unknown): Name {
  const found = findName(book, scope, wanted);
  if (!found) throw notFound(`name "${String(wanted)}"`);
  return found;
}

export function addName(book: Workbook, scope: Sheet | undefined, name: unknown, referent: Referent): Name {
  const looksLikeCell = /^([A-Z]{1,3}\d+|R\d*C?\d*|C\d*)$/i;
  if (typeof name !== "string" || !/^[A-Z_\\][\w.]{0,254}$/i.test(name) || looksLikeCell.test(name)) {
    throw invalid(`"${String(name)}" cannot be a name`);
  }
  if (findName(book, scope, name)) {
    throw new Refusal("ItemAlreadyExists", `There is already a name "${name}".`);
  }
  const added = { name, visible: true, scope: scope?.key, ...referent };
  book.names.push(added);
  return added;
}

export function readReference(book: Workbook, formula: unknown): Referent {
  const match = /^=(?:'((?:[^']|'')+)'|(\w+))!((?:\$[A-Z]+|\$\d+|:)+)$/.exec(String(formula));
  if (!match) throw notImplemented("a name for anything but an absolute range");
  return { target: sheetOf(book, match[1]?.replace(/''/g, "'") ?? match[2]).key, area: readArea(match[3]) };
}

/** Undefined if the name's sheet or cells are gone. */
export function placeOf(book: Workbook, { target, area }: Name): Place | undefined {
  const sheet = sheetWithKey(book, target);
  return sheet && area && { sheet, area };
}

export const formulaOf = (book: Workbook, { target, area }: Name, style: NameStyle = "a1"): string =>
  `=${writeReference(sheetWithKey(book, target)?.name, area, style)}`;

/** Gives the key, if the setting can be stored. */
export function checkedSetting(book: Workbook, key: unknown, value: unknown): string {
  if (typeof key !== "string" || key === "") throw invalid("a setting needs a key");
  const settings = { ...book.settings, [key]: value };
  if (JSON.stringify(settings).length > MOST_SETTINGS_BYTES)
    throw new Refusal("GeneralException", "The settings are too large.");
  return key;
}
