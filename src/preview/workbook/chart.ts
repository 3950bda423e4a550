// A column chart of one series. It holds no numbers of its own: they are read from its sheet whenever it is drawn.
import type { Area } from "./area";

/** Plain data, and never changed in place, so that copies of a sheet can share it. */
export interface Chart {
  readonly id: string;
  readonly name: string;
  /** The cells that it covers. */
  readonly place: Area;
  /** Undefined once all of these cells have been deleted. */
  readonly values?: Area;
  /** Without them, the columns are numbered from 1. */
  readonly categories?: Area;
  readonly seriesName: string;
  readonly colour: string;
  readonly hasLegend: boolean;
  readonly title?: string;
  readonly categoryTitle?: string;
  readonly valueTitle?: string;
}
