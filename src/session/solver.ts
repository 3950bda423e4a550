// Keeps the Solver sheet's answers true to its cards and constraints. The sheet is the only store: every job
// begins by reading it, so it does not matter who changed it, or whether Tercet was running then.
import type { Card } from "../cards/card";
import { CARDS_ADDRESS, CONSTRAINTS_ADDRESS, PAGE_SIZE, SOLVER_LAYOUT } from "../sheets/solver";
import {
  type Answer,
  answerCells,
  groupsOnPage,
  hasAnswers,
  isListed,
  lineAt,
  OUTDATED,
  ROW_SHIFT,
} from "../sheets/solver-answers";
import {
  boardCodes,
  cardCells,
  constraintCells,
  readProblem,
  typedConstraints,
} from "../sheets/solver-input";
import { noteCells } from "../sheets/solver-notes";
import {
  makeCount,
  type Problem,
  READY_PROBLEMS,
  type ReadyProblem,
  readyProblemOf,
  SEARCH_LIMITS,
  startSolving,
} from "../solver";
import type { Clock } from "./clock";
import { makePause } from "./pause";
import { fitSheet, isFitted, type Reading, readSheet, showSheet, writeSheet } from "./solver-sheet";
import type { Workbook } from "./workbook";

/** Grouping the solutions cannot pause, so the pane stops at fewer than the command line does. */
const LIMITS = { ...SEARCH_LIMITS, solutions: 20_000 };

/** Stop takes the place of Solve, so it waits until a double click on that is over. */
const STOP_DELAY = 500;

export interface SolverState {
  answer?: Answer;
  /** The ready problem that the sheet's constraints are, or that a new sheet's would be. */
  ready?: ReadyProblem;
  /** The one that was chosen in its place, until it is on the sheet or refused. */
  loading?: ReadyProblem;
  /** What is going on, while something is. */
  busy?: string;
  canStop?: boolean;
  error?: string;
  remark?: string;
  /** Tells of a sheet that has taken the place of one that the user rearranged. */
  replacement?: string;
  question?: { text: string; onYes: () => void };
}

const QUIET = { error: undefined, remark: undefined, question: undefined };

export class Solver {
  state: SolverState = { ready: READY_PROBLEMS[0] };
  /** Set while the pane shows the state. */
  onChange?: () => void;
  private jobs = Promise.resolve();
  /** The look at the sheet that is waiting its turn, with the line of the list that was selected last. */
  private waiting?: { line?: number };
  private lastInput?: string;
  private isStopped = false;

  constructor(
    private readonly workbook: Workbook,
    private readonly clock: Clock,
  ) {}

  /** For any event on the sheet. */
  hear({ type, address = "" }: { type: string; address?: string }): void {
    const isSelection = type === "selected" || type === "clicked";
    const line = isSelection ? lineAt(address) : undefined;
    if (isSelection ? line !== undefined : type !== "formatted") this.refresh(line);
  }

  /** Catches up with the sheet, without making one. Then it marks the group in a line of the list, if given. */
  refresh(line?: number): void {
    if (this.waiting) return void (this.waiting.line = line ?? this.waiting.line);
    const waiting = (this.waiting = { line });
    this.enqueue(async () => {
      this.waiting = undefined;
      const sheet = await this.look();
      // With the pane's view closed, a search is run again only for someone who wants a group marked.
      if (!sheet || (!this.onChange && waiting.line === undefined && sheet.solved)) return;
      await this.recall(sheet);
      const { answer } = this.state;
      if (answer && waiting.line !== undefined && groupsOnPage(answer)[waiting.line])
        await this.move(sheet, answer.page, answer.page * PAGE_SIZE + waiting.line);
    });
  }

  open(): void {
    this.command((sheet) => this.recall(sheet));
  }

  solve(): void {
    this.command(async (sheet, isReplacement) => {
      // Its cards are still on the old sheet.
      if (isReplacement) return;
      const problem = readProblem(sheet);
      if (!problem.ok) return this.set({ error: problem.error });
      this.set({ answer: undefined });
      const answer = await this.search(problem.value, sheet);
      const now = await this.look();
      if (now?.input !== sheet.input)
        return this.set({ remark: "The sheet changed during the search. Press Solve again." });
      await this.publish(now, answer);
    });
  }

  stop(): void {
    if (this.state.canStop) this.isStopped = true;
  }

  copyBoard(board: readonly Card[] | undefined, isConfirmed = false): void {
    this.command(async (sheet) => {
      if (!board) return this.set({ error: "There is no board to copy yet. Press Play under Game." });
      const codes = boardCodes(board);
      const copied = codes.flat();
      const isUsers = (value: unknown, i: number): boolean =>
        value !== "" && value !== sheet.copied?.[i] && value !== copied[i];
      if (!isConfirmed && sheet.cards.flat().some(isUsers))
        return this.ask(`Replace the cards in ${CARDS_ADDRESS} of the Solver sheet with the Board's?`, () =>
          this.copyBoard(board, true),
        );
      const cleared = answerCells(undefined, copied, ROW_SHIFT);
      await writeSheet(this.workbook, cardCells(codes), noteCells({ copied }), cleared);
      this.set({ answer: undefined });
      await this.look();
      this.set({ remark: ROW_SHIFT });
    });
  }

  load(ready: ReadyProblem, isConfirmed = false): void {
    this.command(async (sheet) => {
      const typed = typedConstraints(sheet);
      if (!isConfirmed && typed.length > 0 && !readyProblemOf(typed))
        return this.ask(
          `Replace your constraints in ${CONSTRAINTS_ADDRESS} with those of “${ready.name}”?`,
          () => this.load(ready, true),
        );
      await writeSheet(this.workbook, constraintCells(ready.constraints), answerCells(undefined));
      this.set({ answer: undefined });
      await this.look();
    });
    this.set({ loading: ready });
    this.enqueue(() =>
      Promise.resolve(this.state.loading === ready ? this.set({ loading: undefined }) : undefined),
    );
  }

  /** Turns to a page, and marks the cards of a group on it or of none. */
  choose(page: number, chosen?: number): void {
    const { answer } = this.state;
    this.enqueue(async () => {
      const sheet = await this.look();
      // The pane's list may have been replaced since it was pressed.
      if (!sheet || this.state.answer?.report !== answer?.report) return;
      await this.move(sheet, page, chosen);
      if (chosen !== undefined) await showSheet(this.workbook);
    });
  }

  /** Ends a question, and shows an error in its place if one is given. */
  dismiss(error?: string): void {
    this.set({ ...QUIET, error });
  }

  private ask(text: string, onYes: () => void): void {
    this.set({ question: { text, onYes } });
  }

  private set(change: SolverState): void {
    this.state = { ...this.state, ...change };
    this.onChange?.();
  }

  private enqueue(job: () => Promise<void>): void {
    this.jobs = this.jobs.then(job).catch((cause: Error) => {
      this.set({ error: `The Solver sheet could not be used. ${cause.message}` });
    });
  }

  /** What every button does first: it makes the sheet if need be, shows it and reads it. */
  private command(work: (sheet: Reading, isReplacement: boolean) => Promise<void>): void {
    const { workbook } = this;
    const begin = (): void =>
      this.set({ ...QUIET, replacement: undefined, busy: "Reading the Solver sheet…" });
    begin();
    this.enqueue(async () => {
      try {
        begin();
        const former = (await readSheet(workbook)) ? undefined : workbook.nameOf(SOLVER_LAYOUT);
        await showSheet(workbook);
        const sheet = await this.look(true);
        if (!sheet) return this.set({ error: "The Solver sheet could not be made." });
        const name = workbook.nameOf(SOLVER_LAYOUT);
        const isReplacement = !!former && former !== name;
        if (isReplacement)
          this.set({
            replacement:
              `Rows or columns were inserted or deleted on ${former}, so its cells are no longer where the ` +
              `solver looks. That sheet is yours now, just as you left it. The solver uses this new one, ` +
              `${name}: copy your cards and constraints to it, or press Copy Board.`,
          });
        await work(sheet, isReplacement);
      } finally {
        this.set({ busy: undefined });
      }
    });
  }

  /**
   * Reads the sheet, takes away answers that were found for other input, and fits its rows to what was typed.
   * It writes only if it must, because a write empties Excel's undo list. `reformat` undoes what pasting did.
   */
  private async look(reformat = false): Promise<Reading | undefined> {
    const sheet = await readSheet(this.workbook);
    const { answer } = this.state;
    if (sheet?.input !== this.lastInput) this.set({ error: undefined, remark: undefined });
    this.lastInput = sheet?.input;
    if (!sheet) return void this.set({ answer: undefined, ready: READY_PROBLEMS[0] });

    const { solved, input } = sheet;
    const isOutdated = !!solved && solved.input !== input;
    const stands =
      answer && solved && !isOutdated && answer.input === input && answer.slices === solved.slices;
    this.set({
      ready: readyProblemOf(typedConstraints(sheet)),
      answer: stands ? { ...answer, page: solved.page, chosen: solved.chosen } : undefined,
      ...(isOutdated && { remark: OUTDATED }),
    });
    const isBlank = sheet.written[0] === "";
    const cleared =
      isOutdated || isBlank ? answerCells(undefined, [], isOutdated ? OUTDATED : "") : undefined;
    if (reformat || cleared || !isFitted(sheet)) await fitSheet(this.workbook, sheet, cleared);
    return cleared ? { ...sheet, solved: undefined, written: [] } : sheet;
  }

  /** Finds again the answers that the sheet lists, after a reload or a coauthor's Solve. */
  private async recall(sheet: Reading): Promise<void> {
    const { solved, written } = sheet;
    if (this.state.answer || !hasAnswers(written)) return;
    const problem = readProblem(sheet);
    const found = problem.ok ? await this.search(problem.value, sheet, solved?.slices) : undefined;
    const now = await this.look();
    if (now?.input !== sheet.input) return;
    if (found && solved && found.slices === solved.slices)
      return this.set({ answer: { ...found, ...solved } });
    // An earlier release did not note what it had solved, so its answers stay only if they prove right.
    if (found && (solved || isListed(found, written))) return this.publish(now, found);
    this.set({ remark: OUTDATED });
    await writeSheet(this.workbook, answerCells(undefined, [], OUTDATED));
  }

  private async search(problem: Problem, sheet: Reading, mostSlices = Infinity): Promise<Answer> {
    const [solving, pause, start] = [startSolving(problem, LIMITS), makePause(this.clock), this.clock.now()];
    const { busy } = this.state;
    let [slices, hasMore] = [0, true];
    this.isStopped = false;
    while (!this.isStopped && slices < mostSlices && (hasMore = solving.advance())) {
      slices++;
      const paused = pause();
      if (paused && this.clock.now() - start >= STOP_DELAY)
        this.set({
          busy: `Searching: ${makeCount(solving.progress().assignments)} assignments tried…`,
          canStop: true,
        });
      await paused;
    }
    this.set({ busy, canStop: false });
    const name = readyProblemOf(typedConstraints(sheet))?.name;
    const report = solving.report();
    return { problem, report, name, input: sheet.input, slices: hasMore ? slices : undefined, page: 0 };
  }

  private async move(sheet: Reading, page: number, chosen?: number): Promise<void> {
    const { answer } = this.state;
    if (answer && (answer.page !== page || answer.chosen !== chosen))
      await this.publish(sheet, { ...answer, page, chosen });
  }

  private publish({ copied }: Reading, answer: Answer): Promise<void> {
    this.set({ answer, remark: undefined });
    return writeSheet(this.workbook, answerCells(answer, copied));
  }
}

const solvers = new WeakMap<Workbook, Solver>();

/** The pane's view and the sheet's events share one solver, whichever of them comes first. */
export function solverOf(workbook: Workbook, clock: Clock): Solver {
  const solver = solvers.get(workbook) ?? new Solver(workbook, clock);
  solvers.set(workbook, solver);
  return solver;
}
