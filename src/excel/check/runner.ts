// Runs the probes on scratch sheets, and removes those whatever happens.
import type { CheckKind, CheckState, ExcelCheck, Outcome } from "../../session/check";
import type { Clock } from "../../session/clock";
import { Batches, codeOf, NoAnswer } from "./batches";
import { EventLog } from "./event-log";
import { describeHost } from "./host";
import { OwnChecks } from "./own-checks";
import { PAIR_PROBES } from "./pair-probes";
import { Partner } from "./partner";
import { type Probe, type Tools, untried } from "./probe";
import { PROBES } from "./probes";
import { Questions, Unanswered } from "./questions";
import { removeScratch } from "./removal";
import { Scratch } from "./scratch";

/** The pause before each new try at removing the scratch sheets. The user may need time to leave a cell. */
const REMOVAL_PAUSES = [200, 1000, 2000, 3000, 4000, 5000];

/** No check lasts this long, so somebody else's sheets that are still there afterwards are leftovers. */
const LONGEST_CHECK = 15 * 60_000;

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
  private readonly ownChecks = new OwnChecks();
  /** The tokens of other people's checks, each with whether it has outlasted any check. */
  private readonly isAbandoned = new Map<string, boolean>();
  /** Removals take turns, and a new check waits for them. */
  private removing = Promise.resolve();

  constructor(private readonly clock: Clock) {
    this.batches = new Batches(clock);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  start(kind: CheckKind): void {
    if (this.isRunning) return;
    this.halt = undefined;
    this.questions = new Questions(this.clock, (question) => this.update({ question }));
    const probeCount = (kind === "pair" ? PAIR_PROBES : PROBES).length;
    this.state = { kind, phase: "probing", findings: [], probeCount };
    this.update({});
    const { batches, events, questions } = this;
    void this.run(kind, { batches, events, questions, scratch: new Scratch(this.clock.freshSeed()) });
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

  private async run(kind: CheckKind, tools: Tools): Promise<void> {
    await this.removing;
    const known = await this.findObstacle().catch(obstacleFrom);
    if (known) return this.update({ phase: "done", obstacle: known });
    const end = this.ownChecks.begin(tools.scratch.token);
    const probing = kind === "pair" ? this.probeInPair(tools) : this.probeAlone(tools);
    const obstacle = await probing.then(() => undefined, obstacleFrom);
    end();
    this.events.follow();
    this.update({ phase: "cleaning" });
    await this.remove(tools.scratch.token);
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

  private async probeAlone(tools: Tools): Promise<void> {
    const { batches, events, scratch } = tools;
    await batches.send((context) => events.queueAttaching(context));
    events.follow(await batches.send((context) => scratch.queueOpening(context)));
    for (const probe of PROBES) this.report(probe, await this.attempt(probe, tools));
  }

  private async probeInPair(tools: Tools): Promise<void> {
    const { batches, events } = tools;
    const partner = new Partner(tools, () => this.halt);
    await batches.send((context) => events.queueAttaching(context));
    await batches.send((context) => partner.queueOpening(context));
    for (const probe of PAIR_PROBES) {
      const outcome = await this.attempt(probe, { ...tools, partner });
      this.report(probe, outcome);
      // After a probe that broke off, the two copies are out of step.
      if (outcome.verdict === "untried" || !partner.token) this.halt ??= "It needs the other person.";
    }
    // The other copy may still be reading our sheet. If theirs has gone, it has finished.
    if (!this.halt) await partner.meet().catch(() => undefined);
  }

  private report({ assumption, otherwise }: Probe<never>, outcome: Outcome): void {
    this.update({ findings: [...(this.state?.findings ?? []), { assumption, otherwise, ...outcome }] });
  }

  private async attempt<T>(probe: Probe<T>, tools: T): Promise<Outcome> {
    if (this.halt) return untried(this.halt);
    try {
      return await probe.run(tools);
    } catch (error) {
      if (error instanceof Unanswered) return untried(error.message);
      // Each later probe would wait as long in vain.
      if (error instanceof NoAnswer) return untried((this.halt ??= "Excel stopped answering."));
      if (this.state?.kind === "pair" && codeOf(error) === "ItemNotFound")
        return untried("The other person's check was stopped.");
      return untried(`Excel refused a step with ${codeOf(error)}.`);
    }
  }

  /** `finished` is the check that has just ended. Its partner's sheet is usually still there, and is not timed. */
  private async remove(finished?: string): Promise<void> {
    const ended = await this.ownChecks.ended();
    const isLeftover = (token: string): boolean =>
      ended.includes(token) || (finished ? this.isAbandoned.get(token) === true : this.hasOutlasted(token));
    const succeeds = (): Promise<boolean> =>
      removeScratch(this.batches, isLeftover).then(
        () => true,
        () => false,
      );
    let isRemoved = await succeeds();
    for (const pause of REMOVAL_PAUSES) isRemoved ||= await this.batches.pause(pause).then(succeeds);
    this.update({ hasLeftovers: !isRemoved });
  }

  /** Times somebody else's check from the first sight of it, since their clock may not agree with ours. */
  private hasOutlasted(token: string): boolean {
    if (!this.isAbandoned.has(token)) {
      this.isAbandoned.set(token, false);
      this.clock.after(LONGEST_CHECK, () => {
        this.isAbandoned.set(token, true);
        void this.removeLeftovers();
      });
    }
    return this.isAbandoned.get(token) === true;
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
