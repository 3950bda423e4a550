import { type Cell, type Layout, type Picture, ROLES } from "../sheets/picture";
import type { Clock } from "../table/clock";
import type { Cause, Table } from "../table/table";
import type { Trouble, Workbook } from "../table/workbook";
import { Canvas } from "./canvas";
import { queueListening } from "./events";
import { describe, isDenial, Line, rangeOf, tracedTo } from "./line";
import { Painter } from "./painter";
import { Reactions } from "./reactions";
import { queueRemoval } from "./removal";
import { Saves } from "./saves";
import { SELECTING, Selection } from "./selection";
import { setStartup } from "./startup";
import { queueSurvey, type Survey } from "./survey";

/** The pause before each retry. After the last, the error is shown, and each later press gets one try. */
const RETRY_PAUSES = [0, 0, 400, 1500];

/** What is yet to be done. Work is noted, not queued, so a slow host gets only the newest state. */
export interface Due {
  survey: boolean;
  inspection: boolean;
  paint: boolean;
  startup: boolean;
  removal: boolean;
}

/** Makes the workbook follow the table: one batch at a time, and again from scratch after any failure. */
export class Mirror implements Workbook {
  private readonly due: Due = {
    survey: true,
    inspection: false,
    paint: false,
    startup: false,
    removal: false,
  };
  private readonly tasks: ((survey: Survey) => Promise<void>)[] = [];
  private readonly line: Line;
  private readonly saves: Saves;
  private readonly selection: Selection;
  private readonly canvas: Canvas;
  private readonly reactions: Reactions;
  private survey?: Survey;
  private running?: Promise<void>;
  private failures = 0;
  private failure?: Trouble;
  private startsWithWorkbook = false;

  constructor(
    private readonly table: Table,
    private readonly clock: Clock,
  ) {
    this.line = new Line({
      waiting: (overdue) => this.report(overdue ? { kind: "busy" } : this.failure),
      landedLate: () => this.startOver(),
    });
    this.saves = new Saves(table);
    this.selection = new Selection(clock);
    this.canvas = new Canvas(table, this.line, this.saves, this.selection);
    this.reactions = new Reactions(table, this.canvas, this.selection, {
      survey: () => this.survey,
      note: (work) => Object.assign(this.due, work),
      wake: () => void this.wake(),
      isRemoving: () => this.due.removal,
    });
    table.subscribe((cause) => this.follow(cause));
  }

  /** Resolves once the workbook has said whether it holds a game, and that game is on the sheets. */
  open(): Promise<void> {
    return this.wake();
  }

  repair(): void {
    this.canvas.locked.clear();
    this.failures = 0;
    this.due.startup = !!this.table.state.play && !this.startsWithWorkbook;
    this.line.nudge();
    this.startOver();
  }

  remove(): void {
    this.due.removal = true;
    this.repair();
  }

  show(picture: Picture, bringForward: boolean): Promise<void> {
    const { role } = picture.layout;
    // The user's sheets may have changed since they were last listed, and a new one needs a free name.
    this.due.survey ||= !this.canvas.extras.has(role);
    this.canvas.extras.set(role, picture);
    if (bringForward) this.selection.wanted = role;
    this.due.paint = true;
    return this.wake();
  }

  read(layout: Layout, addresses: readonly string[]): Promise<unknown[][][] | undefined> {
    return this.ask(async (survey) => {
      const known = Painter.find(survey, layout);
      if (!known) return undefined;
      return this.line.send(({ workbook }) => {
        const sheet = workbook.worksheets.getItem(known.id);
        const ranges = addresses.map((address) => rangeOf(sheet, address).load("values"));
        return () => ranges.map(({ values }) => values);
      });
    });
  }

  write(layout: Layout, cells: Cell[][]): Promise<void> {
    return this.ask(async (survey) => {
      const known = Painter.find(survey, layout);
      if (!known) throw new Error(`There is no ${layout.name} sheet.`);
      await this.line.send((context) => this.canvas.painter.queueWrite(context, known, layout, cells));
    });
  }

  onSelect({ role }: Layout, listener: (address: string) => void): () => void {
    this.reactions.selectionListeners.set(role, listener);
    return () => this.reactions.selectionListeners.delete(role);
  }

  private follow(cause: Cause): void {
    if (cause === "form" || cause === "workbook" || !this.table.state.play) return;
    if (cause === "start") {
      this.selection.wanted = "board";
      this.due.startup = !this.startsWithWorkbook;
      this.due.survey ||= !this.survey?.ours.has("board") || this.due.startup;
    }
    this.due.paint = true;
    this.line.nudge();
    void this.wake();
  }

  private startOver(): void {
    this.canvas.forgetAll();
    this.due.survey = this.due.paint = true;
    void this.wake();
  }

  /** A piece of work with an answer of its own. It is tried once, and its caller reports a failure. */
  private ask<T>(work: (survey: Survey) => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const task = (survey: Survey): Promise<void> => {
        const answer = work(survey);
        answer.then(resolve, reject);
        return answer.then(() => undefined);
      };
      this.tasks.push(task);
      void this.wake().then(() => {
        if (!this.tasks.includes(task)) return;
        this.tasks.splice(this.tasks.indexOf(task), 1);
        reject(new Error("Excel cannot be reached."));
      });
    });
  }

  private wake(): Promise<void> {
    return (this.running ??= this.work());
  }

  private async work(): Promise<void> {
    // Lets the caller finish its change, and lets `running` be set before it is cleared.
    await Promise.resolve();
    while (Object.values(this.due).includes(true) || this.tasks.length > 0) {
      try {
        await this.pass();
        this.failures = 0;
        this.failure = undefined;
      } catch (error) {
        if (!(await this.recover(error))) break;
      }
    }
    this.running = undefined;
    this.report(this.failure ?? (this.survey && this.canvas.obstacle(this.survey)));
  }

  private async pass(): Promise<void> {
    const survey = !this.survey || this.take("survey") ? await this.look() : this.survey;
    this.due.inspection ||= this.due.paint && this.canvas.wouldPaintOverUnreadLooks();
    if (this.take("inspection") && (await this.canvas.inspect(survey))) this.due.paint = true;
    if (this.due.removal) return this.takeOut(survey);
    if (this.take("paint")) await this.canvas.paint(survey, this.failures > 0);
    this.reactions.tellTableOfBoard();
    // The first clicks must not wait behind this.
    if (!this.due.paint && this.take("startup") && !survey.readOnly) {
      this.startsWithWorkbook = await setStartup(this.line, true);
      if (!this.startsWithWorkbook) this.table.receive({ notice: { kind: "noStartup" } });
    }
    await this.tasks.shift()?.(survey);
  }

  private take(work: keyof Due): boolean {
    const wasDue = this.due[work];
    this.due[work] = false;
    return wasDue;
  }

  private async look(): Promise<Survey> {
    const isFirst = !this.survey;
    const activeBefore = this.selection.activeId;
    this.due.survey = false;
    const survey = await this.line.send((context) => {
      if (isFirst) queueListening(context, this.reactions);
      return queueSurvey(context);
    });
    this.survey = survey;
    this.due.inspection = true;
    if (this.selection.activeId === activeBefore) this.selection.activeId = survey.activeId;
    for (const role of this.canvas.locked)
      if (!survey.ours.get(role)?.isProtected) this.canvas.locked.delete(role);
    this.canvas.scores.doubt();
    if (this.saves.receive(survey)) {
      this.canvas.forgetAll();
      this.due.paint = true;
    }
    if (isFirst || !survey.ours.has("board")) this.reactions.meetBoard();
    return survey;
  }

  private async takeOut(survey: Survey): Promise<void> {
    if (survey.readOnly || survey.structureProtected) {
      this.due.removal = false;
      return this.table.receive({ notice: { kind: "notRemoved", readOnly: survey.readOnly } });
    }
    await this.line.send((context) => queueRemoval(context, survey));
    Object.assign(this.due, {
      survey: true,
      inspection: false,
      paint: false,
      startup: false,
      removal: false,
    });
    this.startsWithWorkbook = false;
    this.canvas.extras.clear();
    survey.ours.clear();
    this.table.close();
    if (!(await setStartup(this.line, false))) this.table.receive({ notice: { kind: "stillStarts" } });
  }

  /** Prepares the next try. False if there is to be none. */
  private async recover(error: unknown): Promise<boolean> {
    this.canvas.forgetAll();
    this.due.survey = this.due.paint = true;
    const culprit = tracedTo(error);
    const locked =
      isDenial(error) && ROLES.find((role) => role === culprit && this.survey?.ours.get(role)?.isProtected);
    // Everything but the selection has landed, and that is not worth an error.
    if (culprit === SELECTING) this.selection.giveUp();
    if (locked) this.canvas.locked.add(locked);
    else if (this.failures < RETRY_PAUSES.length) {
      const pause = RETRY_PAUSES[this.failures++];
      if (pause > 0) await new Promise<void>((resume) => this.clock.after(pause, resume));
    } else {
      this.failure = { kind: "failed", detail: describe(error) };
      // A later press must not set off a removal that the user saw fail.
      this.due.removal = false;
      return false;
    }
    return true;
  }

  private report(trouble: Trouble | undefined): void {
    const { state } = this.table;
    // While Excel is silent the game can still be played in the pane.
    if (JSON.stringify(trouble) !== JSON.stringify(state.trouble))
      this.table.receive({ trouble, opening: false });
    this.reactions.tellTableOfBoard();
  }
}
