// Applies a change that was allowed where it was made. Nothing refuses it here, not even protection.
// The result depends only on the workbook and the change, so the same changes in the same order end alike.
import { followRename } from "../formulas/renames";
import type { BookChange, Change, SheetChange } from "./change";
import { copyOfCells, copyOfSheet } from "./copies";
import { moveNames, shiftLines } from "./lines";
import { empty, paint, putContent, remove, type Sheet } from "./sheet";
import {
  freeName,
  freshId,
  isLastVisible,
  isSameName,
  placeSheet,
  removeSheet,
  sheetWithKey,
  type Workbook,
} from "./workbook";

/** A change to a sheet that has been deleted is dropped. */
export function applyChange(book: Workbook, change: Change): void {
  if (!("sheet" in change)) return changeBook(book, change);
  const sheet = sheetWithKey(book, change.sheet);
  if (sheet) changeSheet(book, sheet, change);
}

function changeSheet(book: Workbook, sheet: Sheet, change: SheetChange): void {
  switch (change.kind) {
    case "contents":
      for (const [key, content] of Object.entries(copyOfCells(change.cells))) putContent(sheet, key, content);
      break;
    case "emptied":
      empty(sheet, change.area);
      break;
    case "formats":
      paint(sheet, change.area, change.formats, change.bordersApart);
      break;
    case "block":
      remove(sheet, change.area);
      Object.assign(sheet.cells, copyOfCells(change.cells));
      break;
    case "sizes":
      for (const part of ["widths", "heights", "hidden"] as const)
        Object.assign(sheet[part], change.sizes[part]);
      break;
    case "looks":
      Object.assign(sheet, change.looks);
      break;
    case "charts":
      sheet.charts = change.charts;
      break;
    case "protection":
      sheet.protection = change.protection;
      break;
    case "lines":
      shiftLines(sheet, change.lines);
      if (!change.namesStayPut) moveNames(book, sheet, change.lines);
      break;
    case "visibility":
      if (!isLastVisible(book, sheet)) sheet.visibility = change.visibility;
      break;
    case "renamed": {
      const before = sheet.name;
      sheet.name = freeName(book, change.name, sheet);
      followRename(book, before, sheet.name);
      break;
    }
    case "moved":
      placeSheet(book, sheet, change.position);
      break;
    case "deleted":
      if (!isLastVisible(book, sheet)) removeSheet(book, sheet);
  }
}

function changeBook(book: Workbook, change: BookChange): void {
  switch (change.kind) {
    case "added": {
      const name = freeName(book, change.added.name);
      book.sheets.splice(change.position, 0, { ...copyOfSheet(change.added), id: freshId(), name });
      break;
    }
    case "structure":
      book.structureProtected = change.isProtected;
      break;
    case "setting":
      book.settings = { ...book.settings, [change.key]: change.value };
      break;
    case "settingDeleted":
      delete book.settings[change.key];
      break;
    case "name": {
      const { scope } = change.name;
      const index = book.names.findIndex((name) => isSameName(name, change.name));
      if (scope === undefined || sheetWithKey(book, scope))
        book.names[index < 0 ? book.names.length : index] = { ...change.name };
      break;
    }
    case "nameDeleted":
      book.names = book.names.filter((name) => !isSameName(name, change.name));
      break;
    case "flags":
      Object.assign(book, change.flags);
  }
}
