// The nested objects of getCellProperties and setCellProperties.
import { invalid, notImplemented } from "../workbook/refusal";
import type { Border, Format } from "../workbook/sheet";
import { between, boolean, colour, oneOf, text } from "./member";

const UNDERLINES = ["None", "Single", "Double", "SingleAccountant", "DoubleAccountant"];

function border(value: unknown): Border {
  const { color, style, weight, ...others } = value as Record<string, unknown>;
  if (style !== "Continuous" || Object.keys(others).length > 0)
    throw notImplemented("any border but a continuous one");
  return { color: colour(color), weight: oneOf(["Hairline", "Thin", "Medium", "Thick"], weight) };
}

/** The field of a format that a property stands for, and the check of a value for it. */
type Property = [keyof Format, (value: unknown) => unknown];

interface Group {
  [key: string]: Group | Property;
}

const BORDERS: Group = {
  top: ["top", border],
  left: ["left", border],
  bottom: ["bottom", border],
  right: ["right", border],
};

const PROPERTIES: Group = {
  format: {
    font: {
      name: ["fontName", text],
      size: ["fontSize", (value) => between(1, 409, value)],
      bold: ["bold", boolean],
      italic: ["italic", boolean],
      underline: ["underline", (value) => oneOf(UNDERLINES, value)],
      color: ["color", colour],
    },
    fill: { color: ["fill", colour] },
    horizontalAlignment: ["horizontal", (value) => oneOf(["General", "Left", "Center", "Right"], value)],
    wrapText: ["wrap", boolean],
    protection: { locked: ["locked", boolean] },
    borders: BORDERS,
  },
};

/** Visits the members of one of the nested objects. A member that the group lacks is an error. */
function visit(
  node: unknown,
  group: Group,
  each: (key: string, value: unknown, known: Group | Property) => void,
): void {
  if (typeof node !== "object" || node === null)
    throw invalid(`${JSON.stringify(node)} is not an object of cell properties`);
  for (const key of Object.keys(node)) {
    if (!Object.hasOwn(group, key)) throw notImplemented(`the cell property ${key}`);
    each(key, (node as Record<string, unknown>)[key], group[key]);
  }
}

export function readProperties(properties: unknown): Partial<Format> {
  const format: Record<string, unknown> = {};
  function read(_key: string, value: unknown, known: Group | Property): void {
    if (Array.isArray(known)) format[known[0]] = known[1](value);
    else visit(value, known, read);
  }
  visit(properties, PROPERTIES, read);
  return format;
}

const NO_BORDER = { color: "#000000", style: "None", weight: "Thin" };

/** Borders are asked for by their parts, as in `{ style: true }`, and all four sides answer. */
function writeBorders(format: Format, wanted: unknown): object {
  if (typeof wanted !== "object" || wanted === null) throw invalid("format.borders must be an object");
  const parts = Object.entries(wanted).flatMap(([part, isWanted]) => {
    if (!Object.hasOwn(NO_BORDER, part)) throw notImplemented(`loading format.borders.${part}`);
    return boolean(isWanted) ? [part as keyof typeof NO_BORDER] : [];
  });
  const write = (side?: Border): object => {
    const whole = side ? { style: "Continuous", ...side } : NO_BORDER;
    return Object.fromEntries(parts.map((part) => [part, whole[part]]));
  };
  const { top, left, bottom, right } = format;
  return { top: write(top), left: write(left), bottom: write(bottom), right: write(right) };
}

export function writeProperties(format: Format, wanted: unknown, group = PROPERTIES): object {
  if (group === BORDERS) return writeBorders(format, wanted);
  const written: Record<string, unknown> = {};
  visit(wanted, group, (key, value, known) => {
    if (!Array.isArray(known)) written[key] = writeProperties(format, value, known);
    else if (boolean(value)) written[key] = format[known[0]];
  });
  return written;
}
