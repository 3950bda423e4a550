import { loadFormatsFor } from "../save/game";
import type { Clock } from "../session/clock";
import { mayBeShared } from "../session/company";
import type { GameSession } from "../session/game-session";
import { type Cause, forSheets } from "../session/state";
import type { SyncError, Workbook } from "../session/workbook";
import type { Chart } from "../sheets/chart";
import { type Cell, type Layout, type Picture, type Role, ROLES } from "../sheets/picture";
import { BatchSender, isCellEdit, tracedTo } from "./batch-sender";
import type { Coauthors } from "./coauthors";
import type { DeckWorkbook } from "./deck-workbook";
import { type Step, type Work, workFor } from "./event-work";
import { queueListening, type WorkbookEvent } from "./events";
import { inspect } from "./inspection";
import { PaintBatch } from "./paint-batch";
import { showPane } from "./pane";
import { queueListing } from "./read-workbook";
import { textsOf } from "./record-sheet";
import { type Recovery, REMOVED_SOME } from "./recovery";
import { SELECTING, Selection } from "./selection";
import { setStartup } from "./startup";
import type { Surroundings } from "./surroundings";
import { type Worker, WorkLoop } from "./work-loop";
import type { WorkbookState } from "./workbook-state";
import type { WorkbookStore } from "./workbook-store";

/** Only the Solver reads and writes cells, so this comes with its script. */
const loadSideCells = (): Promise<typeof import("./side-cells")> =>
  import(/* webpackChunkName: "solver" */ "./side-cells");

/** Makes the workbook follow the session, and paints again from scratch after any failure. */
export class WorkbookSync implements Workbook {
  private readonly loop: WorkLoop;
  private readonly sender: BatchSender;
  private readonly selection: Selection;
  private readonly paint: PaintBatch;
  private readonly around: Surroundings;
  private coauthors?: Coauthors;
  private deck?: DeckWorkbook;
  /** Counts the changes that nobody here has pressed for, and those of them that are on the Board. */
  private surprises = { made: 0, painted: 0 };
  private readonly remaking = new Set<Role>();
  private removedSome = false;
  /** Whether Excel was last told to start the add-in with the workbook, and whether the user wanted that. */
  private startup: { told?: boolean; wanted?: boolean } = {};

  constructor(
    private readonly session: GameSession,
    private readonly workbook: WorkbookState,
    private readonly store: WorkbookStore,
    private readonly clock: Clock,
  ) {
    const worker: Worker = {
      doDueSteps: () => this.doDueSteps(),
      failed: (error, recovery) => this.failed(error, recovery),
      rested: () => this.report(this.loop.failure ?? this.paint.obstacle()),
    };
    this.loop = new WorkLoop(worker, workbook, clock);
    this.sender = new BatchSender(clock, {
      waiting: (overdue) => this.report(overdue ? { kind: "busy" } : this.loop.failure),
      landedLate: () => void this.startOver(),
    });
    this.selection = new Selection(workbook, clock);
    this.paint = new PaintBatch(session, workbook, store, this.selection, this.sender);
    this.around = {
      session,
      workbook,
      store,
      clock,
      sender: this.sender,
      request: (work) => this.request(work),
      handle: (event) => this.handle(event),
      ask: (work) => this.loop.ask(work),
      load: (contents) => {
        session.load(contents);
        this.around.isLoaded = true;
        this.deck?.reread();
      },
    };
    session.subscribe((cause) => this.follow(cause));
  }

  /** Resolves once the workbook has said whether it holds a game, and that game is on the sheets. */
  open(): Promise<void> {
    return this.request({ steps: ["list"] });
  }

  repair(): void {
    this.workbook.unlockAll();
    this.loop.failures = 0;
    this.sender.nudge();
    void this.startOver(this.session.state.play && this.isStartupDue ? ["startup"] : []);
  }

  remove(): void {
    this.removedSome = false;
    void this.request({ steps: ["remove"] });
    this.repair();
  }

  async show(picture: Picture, bringForward: boolean): Promise<void> {
    const { role } = picture.layout;
    // The user's sheets may have changed since they were last listed, and a new one needs a free name.
    const steps: Step[] = this.paint.include(picture) ? ["list", "paint"] : ["paint"];
    await this.request({ steps, bringForward: bringForward ? role : undefined });
    // A sheet that cannot be made stays wanted, so that the reason stays on show.
    if (picture.cells.length === 0 && !this.paint.obstacle()) this.paint.leaveOut(role);
  }

  async read(layout: Layout, addresses: readonly string[]): Promise<unknown[][][] | undefined> {
    return (await loadSideCells()).readCells(this.around, layout, addresses);
  }

  async write(layout: Layout, cells: Cell[][], heights?: readonly number[]): Promise<void> {
    return (await loadSideCells()).writeCells(this.around, layout, cells, heights);
  }

  async chart(layout: Layout, chart: Chart): Promise<void> {
    const { drawChart } = await import(/* webpackChunkName: "chart" */ "./chart");
    return this.loop.ask(() => drawChart(this.sender, this.workbook, layout, chart));
  }

  onClick(layout: Layout, listener: (address: string) => void): () => void {
    const listening = this.deckStore().then(({ clicks }) => clicks.listen(layout, listener));
    return () => void listening.then((stop) => stop());
  }

  async deckStore(): Promise<DeckWorkbook> {
    const script = await import(/* webpackChunkName: "deck" */ "./deck-workbook");
    return (this.deck ??= new script.DeckWorkbook(this.around));
  }

  nameOf({ role }: Layout): string | undefined {
    return this.workbook.sheet(role)?.name;
  }

  private get isStartupDue(): boolean {
    return this.startup.told !== this.session.state.preferences.startup;
  }

  /** All work is asked for here. Resolves once nothing is left to send. */
  private request({ steps = [], later, input, remake, showPane: show, ...selection }: Work): Promise<void> {
    for (const step of steps) this.loop.due.add(step);
    this.selection.plan(selection);
    if (remake) this.remaking.add(remake);
    if (input) this.session.dispatch(input, true);
    if (show || (input && this.session.state.formError)) showPane();
    if (steps.length > 0 && !later) void this.loop.wake();
    return this.loop.running ?? Promise.resolve();
  }

  private handle(heard: WorkbookEvent): void {
    const { workbook, session, selection } = this;
    const event = workbook.note(heard);
    const { type, role } = event;
    // Any event shows that the user is back.
    this.loop.endWait?.();
    if (type === "activated") this.reportBoardInView();
    // The sheet works before the pane's Solver view is opened. If the script cannot be fetched, that view says so.
    if (role === "solver")
      import(/* webpackChunkName: "solver" */ "../session/solver").then(
        ({ solverOf }) => solverOf(this, this.clock).hear(event),
        () => undefined,
      );
    this.deck?.hear(event);
    if (this.coauthors?.intercept(event)) return;
    if (type === "deleted" && role && role !== "record") this.paint.leaveOut(role);
    if (type === "selected" || type === "clicked") {
      const gesture = role === "board" ? selection.gestureOf(type, event.address) : undefined;
      if (gesture === "step") void this.request({ park: true, steps: ["paint"] });
      if (gesture && gesture !== "click") return;
      if (!gesture) session.lookAway();
    }
    void this.request(
      workFor(event, {
        workbook,
        state: session.state,
        isParkingDue: selection.isParkingDue,
        isRemoving: this.loop.due.has("remove"),
        isFailing: this.loop.failures > 0 || ["busy", "failed"].includes(session.state.syncError?.kind ?? ""),
        isBehind: this.surprises.painted < this.surprises.made || !!session.state.company?.hasOthers,
      }),
    );
  }

  private follow(cause: Cause): void {
    const { play, preferences } = this.session.state;
    const isSwitched = cause === "preference" && preferences.startup !== this.startup.wanted;
    this.startup.wanted = preferences.startup;
    if (cause === "pane" || !play) return;
    if (cause === "load" || cause === "computer") this.surprises.made++;
    this.sender.nudge();
    const steps: Step[] = forSheets(this.session.state).play
      ? ["paint"]
      : this.store.hasPending || cause === "ribbon"
        ? ["store"]
        : [];
    if (isSwitched || (cause === "start" && this.isStartupDue)) steps.push("startup");
    if (cause === "start" && (this.isStartupDue || !this.workbook.sheet("board"))) steps.push("list");
    void this.request({ steps, bringForward: cause === "start" || cause === "ribbon" ? "board" : undefined });
  }

  private startOver(more: Step[] = []): Promise<void> {
    this.workbook.forgetPaint();
    return this.request({ steps: ["list", "paint", ...more] });
  }

  private async doDueSteps(): Promise<void> {
    const { workbook, session } = this;
    const { due } = this.loop;
    if (due.delete("list")) await this.readWorkbook();
    else if (due.delete("inspect") || (due.has("paint") && this.paint.wouldPaintOverUnreadFonts())) {
      if ((await inspect(this.sender, workbook, session)).fontsChanged)
        void this.request({ steps: ["paint"] });
    }
    if (due.has("remove")) return this.removeAll();
    const stores = due.delete("store");
    if (due.delete("paint")) await this.paintAll();
    else if (stores) await this.paint.send(this.loop.failures > 0, true, this.coauthors?.finish);
    this.reportBoardInView();
    // The first clicks must not wait behind this.
    if (!due.has("paint") && due.has("startup")) await this.tellStartup();
  }

  private async paintAll(): Promise<void> {
    const { made } = this.surprises;
    await this.paint.send(this.loop.failures > 0, false, this.coauthors?.finish);
    this.surprises.painted = made;
    if (this.selection.isWaitingForSheet) void this.request({ steps: ["paint"] });
    for (const role of this.remaking) {
      const sheet = this.workbook.sheet(role)?.name;
      if (sheet && this.remaking.delete(role)) this.session.report({ notice: { kind: "remade", sheet } });
    }
  }

  private async tellStartup(): Promise<void> {
    const wanted = this.session.state.preferences.startup;
    if (!this.workbook.readOnly) {
      if (await setStartup(this.sender, wanted)) this.startup.told = wanted;
      else this.session.report({ notice: { kind: wanted ? "noStartup" : "keepsStarting" } });
    }
    if (wanted === this.session.state.preferences.startup) this.loop.due.delete("startup");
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
    this.loop.due.delete("inspect");
    const { columns = [], fontsChanged } = await inspect(this.sender, workbook, session, store);
    await loadFormatsFor([...workbook.settings.values(), ...textsOf(columns)]);
    await store.prepare();
    const contents = store.takeIn(columns);
    // A coauthor has removed Tercet.
    if (hadRecord && store.isEmpty && !(before && workbook.roles.length > 0) && !store.hasPending)
      return this.close();
    if (!this.coauthors && (workbook.hasCoauthors || mayBeShared(contents, session.identity)))
      await this.meetCoauthors();
    this.around.load(contents);
    this.coauthors?.listed(contents);

    const { play, notice } = session.state;
    const hasBoard = !!workbook.sheet("board");
    if (opening && hasBoard && !play && !notice) session.report({ notice: { kind: "noSave" } });
    if (opening || !isListed || !hasBoard) this.selection.meetBoard();
    if (fontsChanged || (play && store.hasPending)) void this.request({ steps: ["paint"] });
  }

  /** Without its script, shared play is as if the others were not there. */
  private async meetCoauthors(): Promise<void> {
    const script = await import(/* webpackChunkName: "together" */ "./coauthors").catch(() => undefined);
    this.coauthors = script && new script.Coauthors(this.around);
  }

  private async removeAll(): Promise<void> {
    const { removeAll } = await import(/* webpackChunkName: "settings" */ "./removal");
    await removeAll(this.session, this.workbook, this.sender, this.loop.due, () => {
      this.close();
      void this.request({ steps: ["list"] });
    });
  }

  private close(): void {
    this.startup = {};
    this.coauthors = undefined;
    this.paint.leaveOut(...ROLES);
    this.workbook.removed();
    this.store.reset();
    this.session.close();
    this.deck?.close();
  }

  private failed(error: unknown, recovery?: Recovery): void {
    void this.startOver();
    this.removedSome ||= tracedTo(error) === REMOVED_SOME;
    // Everything but the selection has landed, and that is not worth an error.
    if (tracedTo(error) === SELECTING) this.selection.giveUp();
    if (isCellEdit(error)) this.report({ kind: "busy" });
    if (recovery?.kind === "lock") this.workbook.lock(recovery.role);
    // A later press must not set off a removal that the user saw fail.
    if (recovery?.kind === "giveUp" && this.loop.due.delete("remove"))
      this.session.report({
        notice: { kind: "notRemoved", cause: this.removedSome ? "cutShort" : "failed" },
      });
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
