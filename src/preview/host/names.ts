import { requireOpen, type Sheet } from "../workbook/sheet";
import {
  addName,
  formulaOf,
  type Name,
  nameOf,
  namesIn,
  readReference,
  requireWritable,
  type Workbook,
} from "../workbook/workbook";
import { boolean, HostObject } from "./member";

/** The names of one sheet, or without a sheet, those of the workbook. */
export function namesObject(book: Workbook, scope?: Sheet): HostObject {
  const change = <T>(work: () => T): T => {
    requireWritable(book);
    if (scope) requireOpen(scope);
    return work();
  };
  const nameObject = (name: Name): HostObject =>
    new HostObject("NamedItem", {
      identity: () => ({ _Id: name.name }),
      get: { Name: () => name.name, Formula: () => formulaOf(book, name) },
      set: {
        Visible: (value) => change(() => (name.visible = boolean(value))),
        Formula: (formula) => change(() => Object.assign(name, readReference(book, formula))),
      },
      call: { Delete: () => change(() => void book.names.splice(book.names.indexOf(name), 1)) },
    });
  return new HostObject("NamedItemCollection", {
    item: (name) => nameObject(nameOf(book, scope, name)),
    items: () => namesIn(book, scope).map(nameObject),
    call: { Add: (name, formula) => change(() => nameObject(addName(book, scope, name, formula))) },
  });
}
