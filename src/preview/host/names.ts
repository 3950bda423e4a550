import { invalid, Refusal } from "../workbook/refusal";
import { brokenReference } from "../workbook/reference";
import { requireOpen, type Sheet } from "../workbook/sheet";
import {
  addName,
  findName,
  formulaOf,
  type Name,
  nameOf,
  namesIn,
  placeOf,
  readReference,
  type Referent,
  requireWritable,
} from "../workbook/workbook";
import { boolean, type Caller, HostObject } from "./member";
import { rangeObject } from "./range";

/** The names of one sheet, or without a sheet, those of the workbook. */
export function namesObject(caller: Caller, scope?: Sheet): HostObject {
  const { session } = caller;
  const { book } = session;
  const requireChangeable = (): void => {
    requireWritable(book);
    if (scope) requireOpen(scope);
  };
  /** `work` gives the name that it has added or changed. */
  const change = (work: () => Name): Name => {
    requireChangeable();
    const name = work();
    session.record(() => ({ kind: "name", name: { ...name } }));
    return name;
  };

  function referentOf(reference: unknown): Referent {
    if (!(reference instanceof HostObject)) return readReference(book, reference);
    const { place } = reference.members;
    if (!place) throw invalid(`a name cannot stand for a ${reference.type}`);
    return { target: place.sheet.key, area: place.area };
  }

  function nameObject(name: Name): HostObject {
    const formula = (): string => formulaOf(book, name, caller.faults.nameStyle);
    const rangeOrNull = (): HostObject | null => {
      const place = placeOf(book, name);
      return place ? rangeObject(caller, place.sheet, place.area) : null;
    };
    return new HostObject("NamedItem", {
      identity: () => ({ _Id: name.name }),
      get: {
        Name: () => name.name,
        Visible: () => name.visible,
        Formula: formula,
        Value: () => (placeOf(book, name) ? formula().slice(1) : brokenReference(caller.faults.nameStyle)),
        Type: () => (placeOf(book, name) ? "Range" : "Error"),
      },
      set: {
        Visible: (value) => change(() => Object.assign(name, { visible: boolean(value) })),
        Formula: (value) => change(() => Object.assign(name, readReference(book, value))),
      },
      call: {
        Delete() {
          requireChangeable();
          session.make({ kind: "nameDeleted", name: { ...name } });
        },
        GetRangeOrNullObject: rangeOrNull,
        GetRange() {
          const range = rangeOrNull();
          if (!range) throw new Refusal("InvalidOperation", `The name "${name.name}" is not of a range.`);
          return range;
        },
      },
    });
  }

  return new HostObject("NamedItemCollection", {
    item: (name) => nameObject(nameOf(book, scope, name)),
    items: () => namesIn(book, scope).map(nameObject),
    call: {
      Add: (name, reference) => nameObject(change(() => addName(book, scope, name, referentOf(reference)))),
      GetItemOrNullObject(wanted) {
        const name = findName(book, scope, wanted);
        return name ? nameObject(name) : null;
      },
    },
  });
}
