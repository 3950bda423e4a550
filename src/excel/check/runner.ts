// Runs the probes on scratch sheets, and removes those whatever happens.
import type { CheckState, ExcelCheck, Outcome } from "../../session/check";
import type { Clock } from "../../session/clock";
import { Batches, codeOf, NoAnswer } from "./batches";
import { EventLog } from "./event-log";
import { describeHost } from "./host";
import { type Probe, type Tools, untried } from "./probe";
import { PROBES } from "./probes";
import { Questions, Unanswered } from "./questions";
import { removeScratch, Scratch } from "./scratch";

/** The pause before each new try at removing the scratch sheets. The user may need time to leave a cell. */
const REMOVAL_PAUSES = [200, 1000, 2000, 3000, 4000, 5000];

const NO_ANSWER = "Excel did not answer. If you are typing in a cell, press Enter.";

class Runner implements ExcelCheck {
  state: CheckState | undefined;
  readonly host = describeHost();
  private readonly listeners = new Set<() => void>();
  private readonly events = new EventLog();
  private readonly batches: Batches;
  private questions?: Questions;
  /** Why the remaining probes are not to be tried. */
  private halt?: string;
  /** Removing leftovers takes any check's sheets, so a new check waits for it. */
  private removing = Promise.resolve();

  constructor(private readonly clock: Clock) {
    this.batches = new Batches(clock);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  start(): void {
    if (this.isRunning) return;
    this.halt = undefined;
    this.questions = new Questions(this.clock, (question) => this.update({ question }));
    this.state = { phase: "probing", findings: [], probeCount: PROBES.length };
    this.update({});
    const { batches, events, questions } = this;
    void this.run({ batches, events, questions, scratch: new Scratch(this.clock.freshSeed()) });
  }

  answer(answer?: string): void {
    this.questions?.answer(answer);
  }

  stop(): void {
    if (this.state?.phase !== "probing") return;
    this.halt = "The check was stopped.";
    this.questions?.close(this.halt);
    this.update({ phase: "cleaning" });
  }

  removeLeftovers(): Promise<void> {
    if (!this.isRunning) this.removing = this.removing.then(() => this.remove());
    return this.removing;
  }

  private get isRunning(): boolean {
    return this.state !== undefined && this.state.phase !== "done";
  }

  private async run(tools: Tools): Promise<void> {
    await this.removing;
    const known = await this.findObstacle().catch(obstacleFrom);
    if (known) return this.update({ phase: "done", obstacle: known });
    const obstacle = await this.prepare(tools).then(() => undefined, obstacleFrom);
    for (const probe of obstacle ? [] : PROBES) {
      const { assumption, otherwise } = probe;
      const finding = { assumption, otherwise, ...(await this.attempt(probe, tools)) };
      this.update({ findings: [...(this.state?.findings ?? []), finding] });
    }
    this.events.follow();
    this.update({ phase: "cleaning" });
    await this.remove();
    this.update({ phase: "done", obstacle });
  }

  private findObstacle(): Promise<string | undefined> {
    return this.batches.send(({ workbook }) => {
      workbook.load("readOnly");
      workbook.protection.load("protected");
      return () => {
        if (workbook.readOnly)
          return "This workbook is read-only, so no scratch sheet can be made. Try a new workbook.";
        return workbook.protection.protected
          ? "This workbook's structure is protected, so no scratch sheet can be made. Try a new workbook."
          : undefined;
      };
    });
  }

  private async prepare({ batches, events, scratch }: Tools): Promise<void> {
    await batches.send((context) => events.queueAttaching(context));
    events.follow(await batches.send((context) => scratch.queueOpening(context)));
  }

  private async attempt(probe: Probe, tools: Tools): Promise<Outcome> {
    if (this.halt) return untried(this.halt);
    try {
      return await probe.run(tools);
    } catch (error) {
      if (error instanceof Unanswered) return untried(error.message);
      // Each later probe would wait as long in vain.
      if (error instanceof NoAnswer) return untried((this.halt ??= "Excel stopped answering."));
      return untried(`Excel refused a step with ${codeOf(error)}.`);
    }
  }

  private async remove(): Promise<void> {
    const succeeds = (): Promise<boolean> =>
      removeScratch(this.batches).then(
        () => true,
        () => false,
      );
    let isRemoved = await succeeds();
    for (const pause of REMOVAL_PAUSES) isRemoved ||= await this.batches.pause(pause).then(succeeds);
    this.update({ hasLeftovers: !isRemoved });
  }

  private update(change: Partial<CheckState>): void {
    this.state &&= { ...this.state, ...change };
    this.listeners.forEach((listener) => listener());
  }
}

const obstacleFrom = (error: unknown): string =>
  error instanceof NoAnswer
    ? NO_ANSWER
    : `Excel refused to make a scratch sheet, with ${codeOf(error)}. If you are typing in a cell, press Enter.`;

let runner: Runner | undefined;

/** There is one for the page, so that two checks never run at once. */
export default function checkFor(clock: Clock): ExcelCheck {
  return (runner ??= new Runner(clock));
}
