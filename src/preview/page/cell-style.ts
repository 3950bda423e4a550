import type { Border, Format } from "../workbook/sheet";
import type { Content } from "../workbook/values";

export const PIXELS_PER_POINT = 4 / 3;

const BORDER_PIXELS: Record<string, number> = { Hairline: 1, Thin: 1, Medium: 2, Thick: 3 };

/** Browsers fall back on one default font, where Excel looks for a similar one. */
const FAMILIES: [RegExp, string][] = [
  [/times|georgia/i, "serif"],
  [/courier|consolas/i, "monospace"],
  [/symbol/i, '"Apple Symbols", "DejaVu Sans"'],
];

const familyOf = (name: string): string =>
  FAMILIES.find(([pattern]) => pattern.test(name))?.[1] ?? "Arial, sans-serif";

export function alignmentOf({ horizontal, value }: Content & Format): string {
  if (horizontal !== "General") return horizontal.toLowerCase();
  return typeof value === "number" ? "right" : typeof value === "boolean" ? "center" : "left";
}

type Style = Record<string, string | undefined>;

/** What shows of a cell even when it is empty. A fill hides the gridlines, as in Excel. */
export function boxStyle(cell: Format): Style {
  const edge = (border?: Border): string | undefined =>
    border && `${BORDER_PIXELS[border.weight]}px solid ${border.color}`;
  return {
    background: cell.fill,
    borderTop: edge(cell.top),
    borderLeft: edge(cell.left),
    borderBottom: edge(cell.bottom),
    borderRight: edge(cell.right),
    "--gridline": cell.fill,
  };
}

export function textStyle(cell: Content & Format): Style {
  const lines = cell.underline.replace("Accountant", "");
  return {
    fontFamily: `"${cell.fontName}", ${familyOf(cell.fontName)}`,
    fontSize: `${cell.fontSize * (cell.fontName === "Calibri" ? 0.9 : 1)}pt`,
    fontWeight: cell.bold ? "bold" : undefined,
    fontStyle: cell.italic ? "italic" : undefined,
    color: cell.color,
    "--underline": { None: "none", Single: "underline", Double: "underline double" }[lines],
    "--across": alignmentOf(cell),
    "--down": { Top: "start", Center: "center", Bottom: "end" }[cell.vertical],
    "--wrap": cell.wrap ? "pre-wrap" : "pre",
  };
}
