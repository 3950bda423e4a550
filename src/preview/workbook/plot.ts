import { writeArea } from "./area";
import type { Chart } from "./chart";
import { type Sheet, valuesOf } from "./sheet";
import type { Scalar } from "./values";

/** What a chart shows at this moment. */
export interface Plot extends Omit<Chart, "id" | "place" | "values" | "categories"> {
  type: "ColumnClustered";
  place: string;
  categories: Scalar[];
  values: number[];
}

/** Excel plots text as 0. */
export function plotOf(sheet: Sheet, chart: Chart): Plot {
  const { name, title, categoryTitle, valueTitle, seriesName, colour, hasLegend } = chart;
  const values = chart.values ? valuesOf(sheet, chart.values).flat() : [];
  const labels = chart.categories && valuesOf(sheet, chart.categories).flat();
  return {
    ...{ name, title, categoryTitle, valueTitle, seriesName, colour, hasLegend },
    type: "ColumnClustered",
    place: writeArea(chart.place),
    categories: values.map((_, index) => (labels ? (labels[index] ?? "") : index + 1)),
    values: values.map((value) => (typeof value === "number" ? value : 0)),
  };
}
