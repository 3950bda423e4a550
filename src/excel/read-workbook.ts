// The first batch of opening: it lists the sheets, the workbook's names and our settings.
import { anyObject, parseJson } from "../save/schema";
import { type Role, ROLES } from "../sheets/picture";

export interface SheetInfo {
  id: string;
  name: string;
  isProtected: boolean;
  isVisible: boolean;
  isVeryHidden: boolean;
}

export interface Anchors {
  /** Highest first. Only the highest counts. */
  numbers: number[];
  /** True if the cells that it pointed at are gone. */
  isBroken: boolean;
}

export interface Listing {
  sheets: SheetInfo[];
  anchors: Map<Role, Anchors>;
  /** The name of each sheet that a batch set out to make, and may have left half made. */
  making: Partial<Record<Role, string>>;
  activeId: string;
  settings: Map<string, unknown>;
  readOnly: boolean;
  structureProtected: boolean;
}

/** A tag is a hidden name on a sheet. It says that Tercet made that sheet, or the one that it was copied from. */
export const tagOf = (role: Role): string => `Tercet_${role}`;

/**
 * An anchor is a hidden name in the workbook. It covers our cells on the original sheet, and so tells it from
 * its copies and shows if rows or columns were moved. Each new anchor takes the next number.
 */
export const anchorOf = (role: Role, number: number | ""): string => `Tercet_${role}_anchor${number}`;

/** Every setting of ours starts with this. */
export const KEY_PREFIX = "Tercet.";

/** This setting is there only while a batch makes sheets. */
export const MAKING_KEY = `${KEY_PREFIX}making`;

/** Excel gives a name's formula in the user's language and reference style, so only its type is read. */
export const NAME_PROPERTIES = "items/name,items/type";

export const isBroken = ({ type }: Excel.NamedItem): boolean => String(type) !== "Range";

export function queueListing({ workbook }: Excel.RequestContext): () => Listing {
  const sheets = workbook.worksheets.load("items/id,items/name,items/visibility,items/protection/protected");
  const names = workbook.names.load(NAME_PROPERTIES);
  const settings = workbook.settings.load("items/key,items/value");
  const active = workbook.worksheets.getActiveWorksheet().load("id");
  workbook.load("readOnly");
  workbook.protection.load("protected");

  return () => {
    const ours = new Map<string, unknown>(
      settings.items.filter(({ key }) => key.startsWith(KEY_PREFIX)).map(({ key, value }) => [key, value]),
    );
    return {
      sheets: sheets.items.map(({ id, name, visibility, protection }) => ({
        id,
        name,
        isProtected: protection.protected,
        isVisible: String(visibility) === "Visible",
        isVeryHidden: String(visibility) === "VeryHidden",
      })),
      anchors: new Map(ROLES.map((role) => [role, anchorsIn(names.items, role)])),
      making: parseJson(anyObject, ours.get(MAKING_KEY)) ?? {},
      activeId: active.id,
      settings: ours,
      readOnly: workbook.readOnly,
      structureProtected: workbook.protection.protected,
    };
  };
}

function anchorsIn(names: readonly Excel.NamedItem[], role: Role): Anchors {
  const stem = anchorOf(role, "");
  const numberOf = ({ name }: Excel.NamedItem): number =>
    name.startsWith(stem) ? Number(name.slice(stem.length)) : 0;
  const anchors = names.filter((name) => numberOf(name) > 0).sort((a, b) => numberOf(b) - numberOf(a));
  return { numbers: anchors.map(numberOf), isBroken: anchors.length > 0 && isBroken(anchors[0]) };
}
