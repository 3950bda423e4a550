// What the Odds and simulation views share: a run that goes on behind other views, and ends on a sheet with a chart.
import type { Workbook } from "../session/workbook";
import type { ChartSheet } from "../sheets/chart";
import type { Layout } from "../sheets/picture";
import { fillChartSheet, openChartSheet } from "./chart-sheet";

export interface RunState {
  form: object;
  /** Present while it runs. */
  progress?: { done: number; of: number };
  /** How far the result has got towards the sheet. */
  sheet?: "filling" | "filled" | "failed";
  error?: string;
}

export abstract class ChartRun<S extends RunState = RunState> {
  listener?: () => void;

  protected constructor(
    private readonly workbook: Workbook,
    private readonly layout: Layout,
    public state: S,
  ) {}

  /** True if there is a result to put on the sheet. */
  abstract get hasTable(): boolean;

  abstract stop(): void;

  /** The latest result as a sheet, if there is one. */
  protected abstract resultSheet(): ChartSheet | undefined;

  /** One run at a time, so that no table gets the chart of another. */
  get isBusy(): boolean {
    return !!this.state.progress || this.state.sheet === "filling";
  }

  edit(change: Partial<S["form"]>): void {
    this.update({ form: { ...this.state.form, ...change } });
  }

  /** A sheet that already shows this result is left as the user has made it. */
  async openSheet(): Promise<void> {
    const isThere = await this.workbook.read(this.layout, []).catch(() => undefined);
    const opened = this.bringSheetForward();
    if (!isThere || this.state.sheet === "failed") await this.fill(opened);
  }

  protected bringSheetForward(): Promise<void> {
    return openChartSheet(this.workbook, this.layout);
  }

  protected async fill(opened: Promise<void>): Promise<void> {
    const sheet = !this.isBusy && this.resultSheet();
    if (!sheet) return;
    this.update({ sheet: "filling", error: undefined });
    await opened;
    const trouble = await fillChartSheet(this.workbook, sheet);
    this.update({
      sheet: trouble ? "failed" : "filled",
      error: trouble && `${trouble} Press Open sheet to try again.`,
    });
  }

  protected update(change: Partial<S> | Partial<RunState>): void {
    this.state = { ...this.state, ...change };
    this.listener?.();
  }
}
