import { type Area, around, readArea } from "../workbook/area";
import type { Chart } from "../workbook/chart";
import { invalid, notFound, notImplemented } from "../workbook/refusal";
import { requireOpen, type Sheet, valuesOf } from "../workbook/sheet";
import { freshId, requireWritable } from "../workbook/workbook";
import { boolean, type Caller, colour, HostObject, oneOf, text } from "./member";

const NEW_CHART = { place: readArea("E5:L19"), seriesName: "Series1", colour: "#4472C4", hasLegend: true };

const LONGEST_SERIES_NAME = 255;

export function chartsObject({ session }: Caller, sheet: Sheet): HostObject {
  const all = (): readonly Chart[] => sheet.charts ?? [];
  /** Protection covers a sheet's charts unless it has `allowEditObjects`, which the stand-in lacks. */
  const store = (charts: readonly Chart[]): void => {
    requireWritable(session.book);
    requireOpen(sheet);
    session.make({ kind: "charts", sheet: sheet.key, charts });
  };
  const find = (key: "id" | "name", wanted: unknown): Chart => {
    const chart = all().find((one) => one[key] === wanted);
    if (!chart) throw notFound(`chart "${String(wanted)}"`);
    return chart;
  };

  function areaOf(range: unknown): Area {
    const place = range instanceof HostObject ? range.members.place : undefined;
    if (!place) throw invalid("a chart needs a range");
    if (place.sheet !== sheet) throw notImplemented("a chart that refers to another sheet");
    return place.area;
  }

  function columnOf(range: unknown): Area {
    const area = areaOf(range);
    if (area.c1 !== area.c2) throw notImplemented("chart data of more than one column");
    return area;
  }

  function add(type: unknown, source: unknown, seriesBy: unknown): HostObject {
    if (text(type) !== "ColumnClustered") throw notImplemented("any chart but ColumnClustered");
    const values = columnOf(source);
    // Microsoft does not document how Excel guesses at series and headings, so nothing may rest on it.
    if (oneOf(["Auto", "Columns", "Rows"], seriesBy ?? "Auto") !== "Columns")
      throw notImplemented("any series but those by Columns");
    if (valuesOf(sheet, values).some(([value]) => typeof value !== "number"))
      throw notImplemented("a new chart of anything but numbers");
    let number = 1;
    while (all().some(({ name }) => name === `Chart ${number}`)) number++;
    const chart = { ...NEW_CHART, id: freshId(), name: `Chart ${number}`, values };
    store([...all(), chart]);
    return chartObject(chart);
  }

  function chartObject({ id }: Chart): HostObject {
    const change = (part: Partial<Chart>): void => {
      const chart = find("id", id);
      store(all().map((one) => (one === chart ? { ...chart, ...part } : one)));
    };
    const holder = (type: string, members: Record<string, HostObject>): HostObject =>
      new HostObject(type, {
        get: Object.fromEntries(Object.entries(members).map(([name, object]) => [name, () => object])),
      });
    const title = (type: string, key: "title" | "categoryTitle" | "valueTitle"): HostObject =>
      new HostObject(type, { set: { Text: (value) => change({ [key]: text(value) }) } });
    const axes = holder("ChartAxes", {
      CategoryAxis: holder("ChartAxis", { Title: title("ChartAxisTitle", "categoryTitle") }),
      ValueAxis: holder("ChartAxis", { Title: title("ChartAxisTitle", "valueTitle") }),
    });
    const fill = new HostObject("ChartFill", {
      call: { SetSolidColor: (value) => change({ colour: colour(value) }) },
    });
    const series = new HostObject("ChartSeries", {
      get: { Format: () => holder("ChartSeriesFormat", { Fill: fill }) },
      set: {
        Name(value) {
          if (text(value).length > LONGEST_SERIES_NAME) throw invalid("the series' name is too long");
          change({ seriesName: text(value) });
        },
      },
      call: { SetXAxisValues: (range) => change({ categories: columnOf(range) }) },
    });
    const seriesAt = (index: unknown): HostObject => {
      if (index !== 0) throw invalid(`there is no series ${String(index)}`);
      return series;
    };
    const corner = (cell: unknown): Area => (typeof cell === "string" ? readArea(cell) : areaOf(cell));
    return new HostObject("Chart", {
      identity: () => ({ Id: id }),
      get: {
        Name: () => find("id", id).name,
        Title: () => title("ChartTitle", "title"),
        Axes: () => axes,
        Legend: () =>
          new HostObject("ChartLegend", {
            set: { Visible: (value) => change({ hasLegend: boolean(value) }) },
          }),
        Series: () => new HostObject("ChartSeriesCollection", { call: { GetItemAt: seriesAt } }),
      },
      set: { Name: (value) => change({ name: text(value) }) },
      call: {
        SetPosition(start, end) {
          if (!end) throw notImplemented("placing a chart by one corner");
          change({ place: around(corner(start), corner(end)) });
        },
        Delete() {
          const chart = find("id", id);
          store(all().filter((one) => one !== chart));
        },
      },
    });
  }

  return new HostObject("ChartCollection", {
    // In later batches, office.js finds a chart again by its id.
    item: (id) => chartObject(find("id", id)),
    items: () => all().map(chartObject),
    call: { Add: add, GetItem: (name) => chartObject(find("name", name)) },
  });
}
