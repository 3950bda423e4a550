import { viewOf } from "../games/play";
import type { Clock } from "../session/clock";
import type { GameSession } from "../session/game-session";
import type { Cause } from "../session/state";
import type { SyncError, Workbook } from "../session/workbook";
import { type Cell, type Layout, type Picture, type Role, ROLES } from "../sheets/picture";
import { BatchSender, describe, isDenial, tracedTo } from "./batch-sender";
import { type Step, type Work, workFor } from "./event-work";
import { queueListening, type WorkbookEvent } from "./events";
import { inspect } from "./inspection";
import { sheetFor } from "./layout";
import { PaintBatch } from "./paint-batch";
import { queueWrite } from "./painter";
import { showPane } from "./pane";
import { queueListing } from "./read-workbook";
import { queueRemoval } from "./removal";
import { SELECTING, Selection } from "./selection";
import { setStartup } from "./startup";
import type { WorkbookState } from "./workbook-state";
import type { WorkbookStore } from "./workbook-store";

/** The pause before each retry. After the last, the error is shown, and each later press gets one try. */
const RETRY_PAUSES = [0, 0, 400, 1500];

/** Makes the workbook follow the session: one batch at a time, and again from scratch after any failure. */
export class WorkbookSync implements Workbook {
  /** Steps are noted, not queued, so a slow host gets only the newest state. */
  private readonly due = new Set<Step>(["list"]);
  private readonly tasks: (() => Promise<void>)[] = [];
  private readonly selectionListeners = new Map<string, (address: string) => void>();
  private readonly sender: BatchSender;
  private readonly selection: Selection;
  private readonly paint: PaintBatch;
  private running?: Promise<void>;
  private failures = 0;
  private failure?: SyncError;
  private startsWithWorkbook = false;

  constructor(
    private readonly session: GameSession,
    private readonly workbook: WorkbookState,
    private readonly store: WorkbookStore,
    private readonly clock: Clock,
  ) {
    this.sender = new BatchSender(clock, {
      waiting: (overdue) => this.report(overdue ? { kind: "busy" } : this.failure),
      landedLate: () => void this.startOver(),
    });
    this.selection = new Selection(workbook, clock);
    this.paint = new PaintBatch(session, workbook, store, this.selection, this.sender);
    session.subscribe((cause) => this.follow(cause));
  }

  /** Resolves once the workbook has said whether it holds a game, and that game is on the sheets. */
  open(): Promise<void> {
    return this.request({ steps: ["list"] });
  }

  repair(): void {
    this.workbook.unlockAll();
    this.failures = 0;
    this.sender.nudge();
    void this.startOver(this.session.state.play && !this.startsWithWorkbook ? ["startup"] : []);
  }

  remove(): void {
    void this.request({ steps: ["remove"] });
    this.repair();
  }

  show(picture: Picture, bringForward: boolean): Promise<void> {
    // The user's sheets may have changed since they were last listed, and a new one needs a free name.
    const steps: Step[] = this.paint.include(picture) ? ["list", "paint"] : ["paint"];
    return this.request({ steps, bringForward: bringForward ? picture.layout.role : undefined });
  }

  read(layout: Layout, addresses: readonly string[]): Promise<unknown[][][] | undefined> {
    return this.ask(async () => {
      const known = sheetFor(this.workbook, layout);
      if (!known) return undefined;
      return this.sender.send(({ workbook }) => {
        const sheet = workbook.worksheets.getItem(known.id);
        const ranges = addresses.map((address) => sheet.getRange(address).load("values"));
        return () => ranges.map(({ values }) => values);
      });
    });
  }

  write(layout: Layout, cells: Cell[][]): Promise<void> {
    return this.ask(async () => {
      const known = sheetFor(this.workbook, layout);
      if (!known) throw new Error(`There is no ${layout.name} sheet.`);
      await this.sender.send((context) => queueWrite(context, this.workbook, known, layout, cells));
    });
  }

  onSelect({ role }: Layout, listener: (address: string) => void): () => void {
    this.selectionListeners.set(role, listener);
    return () => this.selectionListeners.delete(role);
  }

  /** All work is asked for here. Resolves once nothing is left to send. */
  private request({ steps = [], later, input, notice, showPane: show, ...selection }: Work): Promise<void> {
    for (const step of steps) this.due.add(step);
    this.selection.plan(selection);
    if (notice) this.session.report({ notice });
    if (input) this.session.dispatch(input);
    if (show || (input && this.session.state.formError)) showPane();
    if (steps.length > 0 && !later) this.running ??= this.run();
    return this.running ?? Promise.resolve();
  }

  private handle(heard: WorkbookEvent): void {
    const { workbook, session, selection } = this;
    const event = workbook.note(heard);
    const { type, role } = event;
    if (type === "activated") this.reportBoardInView();
    if (type === "changedRemotely" && role) this.store.expectCoauthors();
    if (type === "deleted" && role && role !== "record") this.paint.leaveOut(role);
    if (type === "selected" && role) this.selectionListeners.get(role)?.(event.address);
    if (type === "clicked" && role !== "board") return;
    if (
      (type === "selected" || type === "clicked") &&
      role === "board" &&
      !selection.isClick(type, event.address)
    )
      return;
    const situation = {
      workbook,
      state: session.state,
      isParkingDue: selection.isParkingDue,
      isRemoving: this.due.has("remove"),
    };
    void this.request(workFor(event, situation));
  }

  private follow(cause: Cause): void {
    if (cause === "pane" || !this.session.state.play) return;
    this.sender.nudge();
    if (cause !== "start") return void this.request({ steps: ["paint"] });
    const isFirst = !this.startsWithWorkbook;
    const steps: Step[] = isFirst ? ["list", "startup"] : this.workbook.sheet("board") ? [] : ["list"];
    void this.request({ steps: [...steps, "paint"], bringForward: "board" });
  }

  private startOver(more: Step[] = []): Promise<void> {
    this.workbook.forgetPaint();
    return this.request({ steps: ["list", "paint", ...more] });
  }

  /** A piece of work with an answer of its own. It is tried once, and its caller reports a failure. */
  private ask<T>(work: () => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const task = (): Promise<void> => {
        const answer = work();
        answer.then(resolve, reject);
        return answer.then(() => undefined);
      };
      this.tasks.push(task);
      void (this.running ??= this.run()).then(() => {
        if (!this.tasks.includes(task)) return;
        this.tasks.splice(this.tasks.indexOf(task), 1);
        reject(new Error("Excel cannot be reached."));
      });
    });
  }

  private async run(): Promise<void> {
    // Lets the caller finish its change, and lets `running` be set before it is cleared.
    await Promise.resolve();
    while (this.due.size > 0 || this.tasks.length > 0) {
      try {
        await this.doDueSteps();
        this.failures = 0;
        this.failure = undefined;
      } catch (error) {
        if (!(await this.recover(error))) break;
      }
    }
    this.running = undefined;
    this.report(this.failure ?? this.paint.obstacle());
  }

  private async doDueSteps(): Promise<void> {
    const { due, workbook, session } = this;
    if (due.delete("list")) await this.readWorkbook();
    else if (due.delete("inspect") || (due.has("paint") && this.paint.wouldPaintOverUnreadFonts())) {
      if ((await inspect(this.sender, workbook, session)).fontsChanged)
        void this.request({ steps: ["paint"] });
    }
    if (due.has("remove")) return this.removeAll();
    if (due.delete("paint")) await this.paint.send(this.failures > 0);
    this.reportBoardInView();
    // The first clicks must not wait behind this.
    if (!due.has("paint") && due.delete("startup") && !workbook.readOnly) {
      this.startsWithWorkbook = await setStartup(this.sender, true);
      if (!this.startsWithWorkbook) session.report({ notice: { kind: "noStartup" } });
    }
    await this.tasks.shift()?.();
  }

  /** Two batches: the first lists the sheets, and the second reads the record and what else is inside them. */
  private async readWorkbook(): Promise<void> {
    const { workbook, session, store } = this;
    const { isListed, activeId } = workbook;
    const { opening, play: before } = session.state;
    const hadRecord = !store.isEmpty;
    const listing = await this.sender.send((context) => {
      if (!isListed) queueListening(context, (event) => this.handle(event));
      return queueListing(context);
    });
    workbook.listed(listing, activeId);
    this.paint.doubtScores();
    this.due.delete("inspect");
    const { columns = [], fontsChanged } = await inspect(this.sender, workbook, session, store);
    const contents = store.takeIn(columns);
    // A coauthor has removed Tercet.
    if (before && hadRecord && store.isEmpty && workbook.roles.length === 0 && !store.hasPending)
      return this.close();
    session.load(contents);

    const { play, notice } = session.state;
    const hasBoard = !!workbook.sheet("board");
    if (opening && hasBoard && !play && !notice) session.report({ notice: { kind: "noSave" } });
    if (opening || !isListed || !hasBoard)
      this.selection.meetBoard(!hasBoard || typeof (play && viewOf(play).cursor) !== "number");
    if (fontsChanged || (play && store.hasPending)) void this.request({ steps: ["paint"] });
  }

  private async removeAll(): Promise<void> {
    const { readOnly, structureProtected } = this.workbook;
    if (readOnly || structureProtected) {
      this.due.delete("remove");
      return this.session.report({ notice: { kind: "notRemoved", readOnly } });
    }
    await this.sender.send((context) => queueRemoval(context, this.workbook));
    this.due.clear();
    this.close();
    void this.request({ steps: ["list"] });
    if (!(await setStartup(this.sender, false))) this.session.report({ notice: { kind: "stillStarts" } });
  }

  private close(): void {
    this.startsWithWorkbook = false;
    this.paint.leaveOut(...ROLES);
    this.workbook.removed();
    this.store.reset();
    this.session.close();
  }

  /** Prepares the next try. False if there is to be none. */
  private async recover(error: unknown): Promise<boolean> {
    void this.startOver();
    const culprit = tracedTo(error);
    const isLocked = (role: Role): boolean => role === culprit && !!this.workbook.sheet(role)?.isProtected;
    const locked = isDenial(error) && ROLES.find(isLocked);
    // Everything but the selection has landed, and that is not worth an error.
    if (culprit === SELECTING) this.selection.giveUp();
    if (locked) this.workbook.lock(locked);
    else if (this.failures < RETRY_PAUSES.length) {
      const pause = RETRY_PAUSES[this.failures++];
      if (pause > 0) await new Promise<void>((resume) => this.clock.after(pause, resume));
    } else {
      this.failure = { kind: "failed", detail: describe(error) };
      // A later press must not set off a removal that the user saw fail.
      this.due.delete("remove");
      return false;
    }
    return true;
  }

  private report(syncError: SyncError | undefined): void {
    // While Excel is silent the game can still be played in the pane.
    if (JSON.stringify(syncError) !== JSON.stringify(this.session.state.syncError))
      this.session.report({ syncError, opening: false });
    this.reportBoardInView();
  }

  /** The computer plays only while the Board is in view, or in the pane alone if there can be no Board. */
  private reportBoardInView(): void {
    this.session.setBoardInView(!this.workbook.sheet("board") || this.workbook.activeRole === "board");
  }
}
