// The state of the simulation view, and its run, which goes on while another view is in front.
import type { Bot, Program } from "../deck";
import { MOST_GAMES, type Plan, usualGames } from "../deck/simulation/plan";
import { type Report, reportOf } from "../deck/simulation/report";
import { Simulation } from "../deck/simulation/simulation";
import type { Clock } from "../session/clock";
import type { Workbook } from "../session/workbook";
import { SIMULATION_LAYOUT, simulationSheet } from "../sheets/simulation";
import { readCount } from "../text/count";
import { ok } from "../text/result";
import { fillChartSheet, openChartSheet } from "./chart-sheet";
import { startWorkers } from "./deck-simulation-workers";

/** The program that is simulated. */
export interface Subject {
  name: string;
  source: string;
}

export interface SimulationForm {
  games: string;
  seed: string;
  players?: number;
  /** By seat. Those that are missing are random. */
  bots: Partial<Record<number, Bot>>;
}

export interface SimulationState {
  form: SimulationForm;
  /** Of the latest run. */
  subject?: Subject;
  /** Present while games are being played. */
  progress?: { done: number; of: number };
  report?: Report;
  /** How far `report` has got towards the sheet. */
  sheet?: "filling" | "filled" | "failed";
  error?: string;
}

/** The form as it applies to a program, since it outlasts a change of program. */
export function botsOf({ players, bots }: SimulationForm, program: Program): Bot[] {
  const counts = program.playerCounts;
  const isAllowed = counts && players !== undefined && players >= counts.least && players <= counts.most;
  const length = isAllowed ? players : (counts?.usual ?? program.players.length);
  return Array.from({ length }, (_, seat) => (program.chooses && bots[seat]) || "random");
}

export class SimulationRun {
  state: SimulationState = { form: { games: "", seed: "", bots: {} } };
  listener?: () => void;
  private simulation?: Simulation;

  constructor(
    private readonly workbook: Workbook,
    private readonly clock: Clock,
  ) {}

  /** One run at a time, so that no table gets the chart of another. */
  get isBusy(): boolean {
    return !!this.state.progress || this.state.sheet === "filling";
  }

  edit(change: Partial<SimulationForm>): void {
    this.update({ form: { ...this.state.form, ...change } });
  }

  async start(subject: Subject, program: Program): Promise<void> {
    const { form } = this.state;
    if (this.isBusy) return;
    const bots = botsOf(form, program);
    // Only what was asked for is passed on, as in the terminal, so that the program decides the rest.
    const seating = {
      bots: bots.includes("search") ? bots : undefined,
      players: program.playerCounts && bots.length,
    };
    const games = form.games.trim() ? readCount(form.games, "Games", MOST_GAMES) : ok(usualGames(seating));
    if (!games.ok) return this.update({ error: games.error });
    const plan: Plan = { games: games.value, seed: form.seed.trim() || this.clock.freshSeed(), seating };
    const show = (done: number): void => this.update({ progress: { done, of: plan.games } });
    this.state = { form, subject };
    this.simulation = new Simulation(plan, show);
    show(0);
    startWorkers(this.simulation, subject.source);
    try {
      const report = reportOf(program, plan, await this.simulation.ended);
      this.update({ progress: undefined, report });
    } catch (error) {
      return this.update({ progress: undefined, error: (error as Error).message });
    }
    if (this.hasTable) await this.fill(openChartSheet(this.workbook, SIMULATION_LAYOUT));
  }

  stop(): void {
    this.simulation?.stop();
  }

  /** The games before one that fails are no fair sample, so they are not shown. */
  get hasTable(): boolean {
    const { report } = this.state;
    return !!report && report.games > 0 && !report.failure;
  }

  /** A sheet that already shows this report is left as the user has made it. */
  async openSheet(): Promise<void> {
    const isThere = await this.workbook.read(SIMULATION_LAYOUT, []).catch(() => undefined);
    const opened = openChartSheet(this.workbook, SIMULATION_LAYOUT);
    if (!isThere || this.state.sheet === "failed") await this.fill(opened);
  }

  private async fill(opened: Promise<void>): Promise<void> {
    const { report, subject } = this.state;
    if (!report || !subject || this.isBusy) return;
    this.update({ sheet: "filling", error: undefined });
    await opened;
    const trouble = await fillChartSheet(this.workbook, simulationSheet(subject.name, report));
    this.update({
      sheet: trouble ? "failed" : "filled",
      error: trouble && `${trouble} Press Open sheet to try again.`,
    });
  }

  private update(change: Partial<SimulationState>): void {
    this.state = { ...this.state, ...change };
    this.listener?.();
  }
}
