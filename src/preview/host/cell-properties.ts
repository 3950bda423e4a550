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

const PROPERTIES: Record<string, [keyof Format, (value: unknown) => unknown]> = {
  "format.font.name": ["fontName", text],
  "format.font.size": ["fontSize", (value) => between(1, 409, value)],
  "format.font.bold": ["bold", boolean],
  "format.font.italic": ["italic", boolean],
  "format.font.underline": ["underline", (value) => oneOf(UNDERLINES, value)],
  "format.font.color": ["color", colour],
  "format.fill.color": ["fill", colour],
  "format.horizontalAlignment": [
    "horizontal",
    (value) => oneOf(["General", "Left", "Center", "Right"], value),
  ],
  "format.wrapText": ["wrap", boolean],
  "format.protection.locked": ["locked", boolean],
  "format.borders.top": ["top", border],
  "format.borders.left": ["left", border],
  "format.borders.bottom": ["bottom", border],
  "format.borders.right": ["right", border],
};

/** The paths of the objects that lead to those properties, such as `format.font`. */
const GROUPS = new Set(
  Object.keys(PROPERTIES).flatMap((path) => path.split(".").map((_, i, keys) => keys.slice(0, i).join("."))),
);

const BORDERS = "format.borders";

const isProperty = (path: string): boolean => Object.hasOwn(PROPERTIES, path);

/** Rebuilds a nested object with each leaf replaced. An unknown property is an error. */
function mapProperties(
  node: unknown,
  isLeaf: (path: string) => boolean,
  each: (path: string, value: unknown) => unknown,
  path = "",
): unknown {
  if (isLeaf(path)) return each(path, node);
  if (!GROUPS.has(path)) throw notImplemented(`the cell property ${path}`);
  if (typeof node !== "object" || node === null)
    throw invalid(`${path || "a cell's properties"} must be an object`);
  return Object.fromEntries(
    Object.entries(node).map(([key, value]) => [
      key,
      mapProperties(value, isLeaf, each, path ? `${path}.${key}` : key),
    ]),
  );
}

export function readProperties(properties: unknown): Partial<Format> {
  const format: Record<string, unknown> = {};
  mapProperties(
    properties,
    isProperty,
    (path, value) => (format[PROPERTIES[path][0]] = PROPERTIES[path][1](value)),
  );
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
    const whole = side ? { ...side, style: "Continuous" } : NO_BORDER;
    return Object.fromEntries(parts.map((part) => [part, whole[part]]));
  };
  const { top, left, bottom, right } = format;
  return { top: write(top), left: write(left), bottom: write(bottom), right: write(right) };
}

export function writeProperties(format: Format, wanted: unknown): unknown {
  const write = (path: string, value: unknown): unknown => {
    if (path === BORDERS) return writeBorders(format, value);
    return boolean(value) ? format[PROPERTIES[path][0]] : undefined;
  };
  return mapProperties(wanted, (path) => path === BORDERS || isProperty(path), write);
}
