// A column chart of cells on one of our sheets, as plain data. `Workbook.chart` draws it.

export interface Chart {
  title: string;
  /** One column of cells, whose values label the chart's columns even where they are numbers. */
  categories: Axis;
  /** One column of cells, as long as that of the categories. */
  values: Axis;
  /** The cells at the chart's top left and bottom right corners. */
  corners: readonly [string, string];
}

export interface Axis {
  title: string;
  /** Without a heading. */
  address: string;
}
