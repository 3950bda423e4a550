// What a person can do to the workbook, with the events and refusals that Excel has for it.
import { readArea, writeArea } from "./area";
import { denied } from "./refusal";
import type { Session } from "./session";
import {
  afterInsertion,
  type Format,
  insertRow,
  isVisible,
  mapArea,
  requireOpen,
  setFormats,
  setValues,
  type Sheet,
} from "./sheet";
import { addSheet, copySheet, moveSheet, renameSheet, requireWritable, sheetOf } from "./workbook";

/** Sheets are given by name. Only adding or copying one changes which is active. */
export class User {
  constructor(private readonly session: Session) {}

  addSheet(name?: string): void {
    this.session.activate(addSheet(this.session.book, name));
  }

  renameSheet(from: string, to: string): void {
    this.change(from, (sheet) => renameSheet(this.session.book, sheet, to));
  }

  moveSheet(name: string, position: number): void {
    this.change(name, (sheet) => moveSheet(this.session.book, sheet, position));
  }

  copySheet(name: string): void {
    this.change(name, (sheet) => {
      if (!isVisible(sheet)) throw denied("a hidden sheet has no tab to copy");
      this.session.activate(copySheet(this.session.book, sheet));
    });
  }

  deleteSheet(name: string): void {
    this.change(name, (sheet) => this.session.delete(sheet));
  }

  activate(name: string): void {
    this.session.activate(sheetOf(this.session.book, name));
  }

  /** Selects a cell, a block, whole rows or columns, or several of these, on the active sheet. */
  select(address: string): void {
    this.session.select(this.session.active, address.split(",").map(readArea));
  }

  /** A click also raises an event of its own, whether or not it moves the selection. */
  click(address: string): void {
    this.select(address);
    this.session.raise("singleClick", this.session.active, {
      address: writeArea(readArea(address)),
      offsetX: 1,
      offsetY: 1,
    });
  }

  /** Types one value into every cell of the address, or pastes rows of values. */
  type(name: string, address: string, value: unknown): void {
    const area = readArea(address);
    this.change(name, (sheet) => {
      setValues(
        sheet,
        area,
        Array.isArray(value) ? value : mapArea(area, () => value),
        this.session.document.clock.year(),
      );
      this.session.changed(sheet, area);
    });
  }

  format(name: string, address: string, format: Partial<Format>): void {
    const area = readArea(address);
    this.change(name, (sheet) => {
      setFormats(sheet, area, () => format);
      this.session.formatChanged(sheet, area);
    });
  }

  insertRow(name: string, row: number): void {
    this.change(name, (sheet) => {
      insertRow(sheet, row);
      for (const named of this.session.book.names)
        if (named.target === sheet.key) named.area = afterInsertion(named.area, row);
      this.session.changed(sheet, readArea(`${row}:${row}`), "RowInserted");
    });
  }

  protect(name: string, password?: string): void {
    this.change(name, (sheet) => {
      requireOpen(sheet);
      sheet.protection = { allowFormatCells: false, password };
    });
  }

  unprotect(name: string, password?: string): void {
    this.change(name, (sheet) => {
      if (sheet.protection?.password !== undefined && sheet.protection.password !== password)
        throw denied("the password is wrong");
      sheet.protection = undefined;
    });
  }

  protectStructure(on: boolean): void {
    this.session.book.structureProtected = on;
    this.session.document.touched();
  }

  setReadOnly(on: boolean): void {
    this.session.book.readOnly = on;
    this.session.document.touched();
  }

  private change(name: string, work: (sheet: Sheet) => void): void {
    requireWritable(this.session.book);
    work(sheetOf(this.session.book, name));
    this.session.document.touched();
  }
}
