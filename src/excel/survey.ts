// Finds, in one round trip, which sheets are ours and what is stored.
import { KEY_PREFIX } from "../save/format";
import { type Role, ROLES } from "../sheets/picture";

export interface OurSheet {
  id: string;
  name: string;
  isProtected: boolean;
  /** The formula of each name that is scoped to the sheet. */
  names: Record<string, string>;
}

export interface Survey {
  ours: Map<Role, OurSheet>;
  /** The ids of sheets whose making was cut short. */
  drafts: Map<Role, string>;
  /** The name of every sheet, by id. */
  all: Map<string, string>;
  /** The ids of the sheets that are not hidden. */
  visible: string[];
  anchors: string[];
  activeId: string;
  settings: Map<string, unknown>;
  readOnly: boolean;
  structureProtected: boolean;
}

/** A hidden name on the sheet says that Tercet made it, or the sheet that it was copied from. */
export const markOf = (role: Role): string => `Tercet_${role}`;

/** A hidden name in the workbook points at the original, and so tells it from its copies. */
export const anchorOf = (role: Role): string => `Tercet_${role}_anchor`;

/** A sheet has this name until it is whole, so that a batch that fails halfway leaves no stranger behind. */
export const draftNameOf = (role: Role): string => `~Tercet ${role}~`;

export function queueSurvey({ workbook }: Excel.RequestContext): () => Survey {
  const sheets = workbook.worksheets.load(
    "items/id,items/name,items/visibility,items/protection/protected,items/names/items/name,items/names/items/formula",
  );
  const names = workbook.names.load("items/name,items/formula");
  const settings = workbook.settings.load("items/key,items/value");
  const active = workbook.worksheets.getActiveWorksheet().load("id");
  workbook.load("readOnly");
  workbook.protection.load("protected");

  return () => {
    const anchors = formulasOf(names);
    const found = sheets.items.map((sheet) => ({
      id: sheet.id,
      name: sheet.name,
      isProtected: sheet.protection.protected,
      names: formulasOf(sheet.names),
    }));
    const [ours, drafts] = [new Map<Role, OurSheet>(), new Map<Role, string>()];
    for (const role of ROLES) {
      const anchor = anchors[anchorOf(role)];
      const draft = found.find(({ name }) => name === draftNameOf(role));
      const marked = found.filter((sheet) => sheet !== draft && markOf(role) in sheet.names);
      const original = marked.find(({ name }) => anchor === undefined || name === sheetNameIn(anchor));
      if (draft) drafts.set(role, draft.id);
      else if (original) ours.set(role, original);
    }
    return {
      ours,
      drafts,
      all: new Map(found.map(({ id, name }) => [id, name])),
      visible: sheets.items.filter(({ visibility }) => String(visibility) === "Visible").map(({ id }) => id),
      anchors: ROLES.map(anchorOf).filter((anchor) => anchor in anchors),
      activeId: active.id,
      settings: new Map(
        settings.items.filter(({ key }) => key.startsWith(KEY_PREFIX)).map(({ key, value }) => [key, value]),
      ),
      readOnly: workbook.readOnly,
      structureProtected: workbook.protection.protected,
    };
  };
}

function formulasOf(names: Excel.NamedItemCollection): Record<string, string> {
  return Object.fromEntries(names.items.map(({ name, formula }) => [name, String(formula)]));
}

function sheetNameIn(formula: string): string | undefined {
  const [, quoted, bare] = /^=(?:'((?:[^']|'')+)'|([^!]+))!/.exec(formula) ?? [];
  return quoted?.replace(/''/g, "'") ?? bare;
}
