import { readArea, WHOLE_SHEET } from "../workbook/area";
import { denied, notImplemented, Refusal } from "../workbook/refusal";
import type { EventName } from "../workbook/session";
import { type Sheet, VISIBILITIES } from "../workbook/sheet";
import { addSheet, renameSheet, requireOpenStructure, requireWritable, sheetOf } from "../workbook/workbook";
import { between, boolean, type Caller, colour, HostObject, oneOf, requireFocus } from "./member";
import { namesObject } from "./names";
import { rangeObject, usedRangeObject } from "./range";

export function worksheetsObject(caller: Caller): HostObject {
  const { session } = caller;
  const register = (name: EventName) => () => void caller.registered.add(name);
  return new HostObject("WorksheetCollection", {
    item: (key) => worksheetObject(caller, sheetOf(session.book, key)),
    items: () => session.book.sheets.map((sheet) => worksheetObject(caller, sheet)),
    call: {
      Add: (name) => worksheetObject(caller, addSheet(session.book, name)),
      GetActiveWorksheet: () => worksheetObject(caller, session.active),
      _RegisterDataChangedEvent: register("changed"),
      _RegisterActivatedEvent: register("activated"),
      _RegisterSelectionChangedEvent: register("selection"),
      _RegisterDeletedEvent: register("deleted"),
      _RegisterFormatChangedEvent: register("formatChanged"),
      _RegisterSingleClickedEvent() {
        if (!caller.hasSingleClick) throw new Refusal("ApiNotFound", "onSingleClicked needs ExcelApi 1.10.");
        caller.registered.add("singleClick");
      },
    },
  });
}

function worksheetObject(caller: Caller, sheet: Sheet): HostObject {
  const { session } = caller;
  const change = (next: Partial<Sheet>): void => {
    requireWritable(session.book);
    Object.assign(sheet, next);
  };
  const freezePanes = new HostObject("WorksheetFreezePanes", {
    call: { FreezeRows: (count) => change({ frozenRows: between(0, 100, count) }) },
  });
  const protection = new HostObject("WorksheetProtection", {
    get: { Protected: () => sheet.protection !== undefined },
    call: {
      Protect(options, password) {
        const { allowFormatCells = false, ...others } = (options ?? {}) as Record<string, unknown>;
        if (password || Object.keys(others).length > 0)
          throw notImplemented("a password, or any protection option but allowFormatCells");
        if (sheet.protection) throw new Refusal("InvalidOperation", "The sheet is already protected.");
        change({ protection: { allowFormatCells: boolean(allowFormatCells) } });
      },
      Unprotect(password) {
        const fault = caller.faults.unprotectThrows;
        const isLocked = sheet.protection?.password !== undefined && sheet.protection.password !== password;
        if (isLocked || fault === "always" || (fault === "onOpenSheets" && !sheet.protection))
          throw denied("the sheet cannot be unprotected");
        change({ protection: undefined });
      },
    },
  });
  return new HostObject("Worksheet", {
    identity: () => ({ Id: sheet.id }),
    get: {
      Id: () => sheet.id,
      Name: () => sheet.name,
      Visibility: () => sheet.visibility,
      Protection: () => protection,
      FreezePanes: () => freezePanes,
      Names: () => namesObject(session.book, sheet),
    },
    set: {
      Name: (name) => renameSheet(session.book, sheet, name),
      Visibility: (value) => session.setVisibility(sheet, oneOf(VISIBILITIES, value)),
      // These are the names under which office.js sends showGridlines and showHeadings.
      Gridlines: (value) => change({ gridlines: boolean(value) }),
      Headings: (value) => change({ headings: boolean(value) }),
      TabColor(value) {
        requireOpenStructure(session.book);
        sheet.tabColor = colour(value);
      },
    },
    call: {
      GetRange: (address) => rangeObject(caller, sheet, readArea(address)),
      GetUsedRangeOrNullObject: (valuesOnly) => usedRangeObject(caller, sheet, WHOLE_SHEET, valuesOnly),
      Activate() {
        requireFocus(caller);
        session.activate(sheet);
      },
      Delete: () => session.delete(sheet),
    },
  });
}
