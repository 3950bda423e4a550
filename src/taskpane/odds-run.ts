// The state of the Odds view, and its sampling, which goes on while another view is in front.
import type { VariantId } from "../games/variant";
import { VARIANTS } from "../games/variants";
import { type Experiment, type NumberName, readExperiment } from "../odds/experiment";
import { type Sample, startSampling } from "../odds/sampler";
import { type Odds, oddsOf } from "../odds/statistics";
import { noBoardIn } from "../odds/words";
import type { Clock } from "../session/clock";
import { makePause } from "../session/pause";
import type { Workbook } from "../session/workbook";
import type { ChartSheet } from "../sheets/chart";
import { ODDS_LAYOUT, oddsSheet } from "../sheets/odds";
import { ChartRun, type RunState } from "./chart-run";

export const LABELS: Record<NumberName, string> = { cards: "Cards", deals: "Deals" };

export interface OddsForm extends Record<NumberName | "seed", string> {
  variant: VariantId;
  inGame: boolean;
}

export interface OddsState extends RunState {
  form: OddsForm;
  odds?: Odds;
}

export class OddsRun extends ChartRun<OddsState> {
  private isStopped = false;

  constructor(
    workbook: Workbook,
    private readonly clock: Clock,
  ) {
    super(workbook, ODDS_LAYOUT, { form: { variant: "set", cards: "", deals: "", seed: "", inGame: false } });
  }

  get hasTable(): boolean {
    return !!this.state.odds;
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
    const opened = this.bringSheetForward();
    const sample = await this.sample(experiment.value);
    if (sample.deals === 0)
      return this.update({ progress: undefined, error: noBoardIn(sample, experiment.value) });
    this.update({ progress: undefined, odds: oddsOf(experiment.value, sample) });
    await this.fill(opened);
  }

  stop(): void {
    this.isStopped = true;
  }

  protected resultSheet(): ChartSheet | undefined {
    return this.state.odds && oddsSheet(this.state.odds);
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
}
