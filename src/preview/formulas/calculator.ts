// Keeps one workbook's formulas calculated, by one copy of an add-in.
import type { Traffic } from "../host/traffic";
import type { Document } from "../workbook/session";
import { formulasEntered } from "../workbook/values";
import { Calculation } from "./calculation";
import { clearSpills, findFormulas, writeResult, writeUncalculated } from "./cells";
import { type AddIn, Functions } from "./functions";
import { type Call, parseFormula } from "./parser";

/** Results go straight into the cells, so they raise no events and pass by protection. */
export class Calculator {
  private readonly functions: Functions;
  private parsed = new Map<string, Call | string>();
  /** Each ends one thing that `idle` waits for. */
  private readonly pending = new Set<() => void>();
  private readonly enteredAtOpening = formulasEntered();
  private enteredAtLastRun = this.enteredAtOpening;
  private readonly openedWithFormulas: boolean;
  private isScheduled = false;
  private isClosed = false;

  /** Adds itself to `document.touched`. `calculated` is called once the cells have their new values. */
  constructor(
    private readonly document: Document,
    private readonly traffic: Traffic,
    private readonly addIn: AddIn,
    private readonly calculated: () => void = () => undefined,
  ) {
    this.functions = new Functions(addIn, (work) => this.hold(work.then(() => this.schedule())));
    this.openedWithFormulas = findFormulas(document.book).length > 0;
    const others = document.touched.bind(document);
    document.touched = () => {
      this.notice();
      others();
    };
    this.notice();
  }

  /** Stops for good. */
  close(): void {
    this.isClosed = true;
    for (const end of this.pending) end();
  }

  private notice(): void {
    if (this.isClosed || (!this.openedWithFormulas && formulasEntered() === this.enteredAtOpening)) return;
    this.schedule();
  }

  /** Waits for the current batch or command to end, so that its many changes cost one calculation. */
  private schedule(): void {
    if (this.isScheduled || this.isClosed) return;
    this.isScheduled = true;
    this.hold(Promise.resolve().then(() => this.run()));
  }

  private hold(work: Promise<unknown>): void {
    const end = this.traffic.begin();
    this.pending.add(end);
    void work.finally(() => {
      this.pending.delete(end);
      end();
    });
  }

  private run(): void {
    this.isScheduled = false;
    if (this.isClosed) return;
    if (this.enteredAtLastRun !== formulasEntered()) this.functions.forgetFailures();
    this.enteredAtLastRun = formulasEntered();

    const { book } = this.document;
    const formulas = findFormulas(book).map((found) => ({
      ...found,
      parsed: this.parsed.get(found.formula) ?? parseFormula(found.formula, this.addIn.namespace),
    }));
    this.parsed = new Map(formulas.map(({ formula, parsed }) => [formula, parsed]));
    clearSpills(book);
    for (const [formula, result] of new Calculation(book, formulas, this.functions).run()) {
      if (typeof formula.parsed === "string") writeUncalculated(formula, formula.parsed);
      else writeResult(formula, result);
    }
    this.functions.forgetUnused();
    this.calculated();
  }
}
