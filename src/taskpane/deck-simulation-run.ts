// The state of the simulation view, and its run, which goes on while another view is in front.
import type { Bot, Program } from "../deck";
import { MOST_GAMES, type Plan, usualGames } from "../deck/simulation/plan";
import { type Report, reportOf } from "../deck/simulation/report";
import { Simulation } from "../deck/simulation/simulation";
import type { Clock } from "../session/clock";
import type { Workbook } from "../session/workbook";
import type { ChartSheet } from "../sheets/chart";
import { SIMULATION_LAYOUT, simulationSheet } from "../sheets/simulation";
import { readCount } from "../text/count";
import { ok } from "../text/result";
import { ChartRun, type RunState } from "./chart-run";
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

export interface SimulationState extends RunState {
  form: SimulationForm;
  /** Of the latest run. */
  subject?: Subject;
  report?: Report;
}

/** The form as it applies to a program, since it outlasts a change of program. */
export function botsOf({ players, bots }: SimulationForm, program: Program): Bot[] {
  const counts = program.playerCounts;
  const isAllowed = counts && players !== undefined && players >= counts.least && players <= counts.most;
  const length = isAllowed ? players : (counts?.usual ?? program.players.length);
  return Array.from({ length }, (_, seat) => (program.chooses && bots[seat]) || "random");
}

export class SimulationRun extends ChartRun<SimulationState> {
  private simulation?: Simulation;

  constructor(
    workbook: Workbook,
    private readonly clock: Clock,
  ) {
    super(workbook, SIMULATION_LAYOUT, { form: { games: "", seed: "", bots: {} } });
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
    if (this.hasTable) await this.fill(this.bringSheetForward());
  }

  stop(): void {
    this.simulation?.stop();
  }

  /** The games before one that fails are no fair sample, so they are not shown. */
  get hasTable(): boolean {
    const { report } = this.state;
    return !!report && report.games > 0 && !report.failure;
  }

  protected resultSheet(): ChartSheet | undefined {
    const { report, subject } = this.state;
    return report && subject && simulationSheet(subject.name, report);
  }
}
