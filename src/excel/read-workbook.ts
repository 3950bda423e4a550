// Finds which sheets are ours, and what else Tercet must know before it paints.
import { type Role, ROLES } from "../sheets/picture";
import { KEY_PREFIX } from "./record-settings";

export interface SheetInfo {
  id: string;
  name: string;
  isProtected: boolean;
  isVisible: boolean;
  isVeryHidden: boolean;
}

export interface Listing {
  sheets: SheetInfo[];
  /** The id of the sheet that each role's latest anchor points at. */
  anchored: Map<Role, string>;
  /** The numbers of each role's anchors, highest first. */
  anchors: Map<Role, number[]>;
  activeId: string;
  settings: Map<string, unknown>;
  readOnly: boolean;
  structureProtected: boolean;
}

/** A tag is a hidden name on a sheet. It says that Tercet made that sheet, or the one that it was copied from. */
export const tagOf = (role: Role): string => `Tercet_${role}`;

/**
 * An anchor is a hidden name in the workbook. It points at the original sheet, and so tells it from its
 * copies. A sheet that is made again takes the next number.
 */
export const anchorOf = (role: Role, number: number | ""): string => `Tercet_${role}_anchor${number}`;

/** A sheet has this name until it is whole, so that a failed batch leaves no half-made sheet under its own. */
export const draftNameOf = (role: Role): string => `~Tercet ${role}~`;

export function queueListing({ workbook }: Excel.RequestContext): () => Listing {
  const sheets = workbook.worksheets.load("items/id,items/name,items/visibility,items/protection/protected");
  const names = workbook.names.load("items/name,items/formula");
  const settings = workbook.settings.load("items/key,items/value");
  const active = workbook.worksheets.getActiveWorksheet().load("id");
  workbook.load("readOnly");
  workbook.protection.load("protected");

  return () => {
    const formulas = formulasOf(names);
    const anchors = new Map(ROLES.map((role) => [role, anchorNumbers(role, Object.keys(formulas))]));
    const anchored = new Map<Role, string>();
    for (const [role, [latest]] of anchors) {
      const wanted = sheetNameIn(formulas[anchorOf(role, latest)] ?? "");
      const sheet = sheets.items.find(({ name }) => name === wanted && name !== draftNameOf(role));
      if (sheet) anchored.set(role, sheet.id);
    }
    return {
      sheets: sheets.items.map(({ id, name, visibility, protection }) => ({
        id,
        name,
        isProtected: protection.protected,
        isVisible: String(visibility) === "Visible",
        isVeryHidden: String(visibility) === "VeryHidden",
      })),
      anchored,
      anchors,
      activeId: active.id,
      settings: new Map(
        settings.items.filter(({ key }) => key.startsWith(KEY_PREFIX)).map(({ key, value }) => [key, value]),
      ),
      readOnly: workbook.readOnly,
      structureProtected: workbook.protection.protected,
    };
  };
}

/** Reads the formula of each name that is scoped to a sheet. Excel does not load these through the collection. */
export function queueSheetNames(
  { workbook }: Excel.RequestContext,
  sheetId: string,
): () => Record<string, string> {
  const names = workbook.worksheets.getItem(sheetId).names.load("items/name,items/formula");
  return () => formulasOf(names);
}

function anchorNumbers(role: Role, names: readonly string[]): number[] {
  const stem = anchorOf(role, "");
  const numbers = names
    .filter((name) => name.startsWith(stem))
    .map((name) => Number(name.slice(stem.length)));
  return numbers.filter((number) => number > 0).sort((a, b) => b - a);
}

function formulasOf(names: Excel.NamedItemCollection): Record<string, string> {
  return Object.fromEntries(names.items.map(({ name, formula }) => [name, String(formula)]));
}

function sheetNameIn(formula: string): string | undefined {
  const [, quoted, bare] = /^=(?:'((?:[^']|'')+)'|([^!]+))!/.exec(formula) ?? [];
  return quoted?.replace(/''/g, "'") ?? bare;
}
