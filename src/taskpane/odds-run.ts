// The state of the Odds view, and its sampling, which goes on while another view is in front.
import type { VariantId } from "../games/variant";
import { VARIANTS } from "../games/variants";
import { type Experiment, type NumberName, readExperiment } from "../odds/experiment";
import { type Sample, startSampling } from "../odds/sampler";
import { type Odds, oddsOf } from "../odds/statistics";
import { noBoardIn } from "../odds/words";
import type { Clock } from "../session/clock";
import type { Workbook } from "../session/workbook";
import { ODDS_LAYOUT, oddsSheet } from "../sheets/odds";
import { fillChartSheet, openChartSheet } from "./chart-sheet";
import { makePause } from "../session/pause";

export const LABELS: Record<NumberName, string> = { cards: "Cards", deals: "Deals" };

export interface OddsForm extends Record<NumberName | "seed", string> {
  variant: VariantId;
  inGame: boolean;
}

export interface OddsState {
  form: OddsForm;
  /** Present while boards are being dealt. */
  progress?: { done: number; of: number };
  odds?: Odds;
  /** How far `odds` has got towards the sheet. */
  sheet?: "filling" | "filled" | "failed";
  error?: string;
}

export class OddsRun {
  state: OddsState = { form: { variant: "set", cards: "", deals: "", seed: "", inGame: false } };
  listener?: () => void;
  private isStopped = false;

  constructor(
    private readonly workbook: Workbook,
    private readonly clock: Clock,
  ) {}

  /** One run at a time, so that no table gets the chart of another. */
  get isBusy(): boolean {
    return !!this.state.progress || this.state.sheet === "filling";
  }

  edit(change: Partial<OddsForm>): void {
    this.update({ form: { ...this.state.form, ...change } });
  }

  async start(): Promise<void> {
    const { form } = this.state;
    if (this.isBusy) return;
    const experiment = readExperiment(
      {
        variant: VARIANTS[form.variant],
        cards: form.cards.trim() || undefined,
        deals: form.deals.trim() || undefined,
        seed: form.seed.trim() || this.clock.freshSeed(),
        inGame: form.inGame,
      },
      (field) => LABELS[field],
    );
    if (!experiment.ok) return this.update({ error: experiment.error });
    const opened = openChartSheet(this.workbook, ODDS_LAYOUT);
    const sample = await this.sample(experiment.value);
    if (sample.deals === 0)
      return this.update({ progress: undefined, error: noBoardIn(sample, experiment.value) });
    this.update({ progress: undefined, odds: oddsOf(experiment.value, sample) });
    await this.fill(opened);
  }

  stop(): void {
    this.isStopped = true;
  }

  /** A sheet that already shows these odds is left as the user has made it. */
  async openSheet(): Promise<void> {
    const isThere = await this.workbook.read(ODDS_LAYOUT, []).catch(() => undefined);
    const opened = openChartSheet(this.workbook, ODDS_LAYOUT);
    if (!isThere || this.state.sheet === "failed") await this.fill(opened);
  }

  private async sample(experiment: Experiment): Promise<Sample> {
    const [sampler, pause] = [startSampling(experiment), makePause(this.clock)];
    const progress = (): OddsState["progress"] => ({ done: sampler.sample.deals, of: experiment.deals });
    this.isStopped = false;
    this.update({ progress: progress(), odds: undefined, sheet: undefined, error: undefined });
    while (!this.isStopped && sampler.advance()) {
      const paused = pause();
      if (!paused) continue;
      this.update({ progress: progress() });
      await paused;
    }
    return sampler.sample;
  }

  private async fill(opened: Promise<void>): Promise<void> {
    const { odds } = this.state;
    if (!odds || this.isBusy) return;
    this.update({ sheet: "filling", error: undefined });
    await opened;
    const trouble = await fillChartSheet(this.workbook, oddsSheet(odds));
    this.update({
      sheet: trouble ? "failed" : "filled",
      error: trouble && `${trouble} Press Open sheet to try again.`,
    });
  }

  private update(change: Partial<OddsState>): void {
    this.state = { ...this.state, ...change };
    this.listener?.();
  }
}
