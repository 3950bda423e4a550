// The way between one copy of the add-in and the workbook: its delays, its limits and its faults.
import type { EventArgs, EventName, Session } from "../workbook/session";
import { type Reply, type Request, runBatch } from "./batch";
import type { Caller, HostObject, Quirks } from "./member";
import { Queue, type Traffic } from "./traffic";

export interface Settings {
  /** Milliseconds for a round trip. */
  latency: number;
  isWeb: boolean;
  hasSingleClick: boolean;
  isDark: boolean;
}

export interface Faults extends Quirks {
  /** The next batch fails after this many actions. */
  failNext?: number;
  /** Every batch fails after this many actions. */
  failAll?: number;
  /** The next batch never answers, having run or not. With a number, it runs and answers that much later. */
  silenceNext?: "unrun" | "run" | number;
  eventDelay: number;
  selectionTwice: boolean;
}

export interface BatchRecord {
  bytes: number;
  failed: boolean;
  actions: number;
  /** Why the stand-in refused it, if it did. */
  error?: string;
}

/** A reply, or word that the user is typing in a cell. */
export type Answer = Reply | "cellEdit";

const MOST_BYTES = 5_000_000;
const MOST_QUEUED = 50;

const bytesOf = (text: string): number => new TextEncoder().encode(text).length;

const refusal = (Code: string, Message: string): Reply => ({
  Results: [],
  TraceIds: [],
  Error: { Code, Message, ActionIndex: 0 },
});

export class Connection implements Caller {
  readonly batches: BatchRecord[] = [];
  readonly faults: Faults = {
    eventDelay: 0,
    selectionTwice: false,
    unprotectThrows: "never",
    selectThrows: false,
  };
  readonly registered = new Set<EventName>();
  readonly kept = new Map<string, HostObject>();
  readonly isWeb: boolean;
  readonly hasSingleClick: boolean;
  /** Where events go once office.js listens. */
  deliver?: (name: EventName, args: EventArgs) => void;
  private readonly inbound = new Queue();
  private readonly outbound = new Queue();
  private readonly events = new Queue();
  /** While a batch runs: the events for what it changes, which follow its reply. */
  private echoes?: (() => void)[];
  private queued = 0;

  constructor(
    readonly session: Session,
    readonly settings: Settings,
    readonly traffic: Traffic,
    readonly showPane: () => void,
  ) {
    ({ isWeb: this.isWeb, hasSingleClick: this.hasSingleClick } = settings);
    session.listener = (name, args) => this.raise(name, args);
  }

  send(json: string, waitsForCellEdit: boolean, answer: (answer: Answer) => void): void {
    const request = JSON.parse(json) as Request;
    const record: BatchRecord = { bytes: bytesOf(json), failed: false, actions: request.Actions.length };
    const { failNext, failAll, silenceNext } = this.faults;
    const half = this.settings.latency / 2;
    const overfull = ++this.queued > MOST_QUEUED;
    const end = this.traffic.begin();
    this.faults.failNext = this.faults.silenceNext = undefined;
    this.batches.push(record);

    const execute = async (): Promise<void> => {
      while (waitsForCellEdit && this.session.editing !== undefined)
        await new Promise((resume) => setTimeout(resume, 20));
      const echoes: (() => void)[] = (this.echoes = []);
      const result =
        silenceNext === "unrun" ? undefined : this.run(request, record.bytes, overfull, failNext ?? failAll);
      const silent = typeof silenceNext === "string";
      this.echoes = undefined;
      this.queued--;
      const error = result === "cellEdit" ? "Excel is in cell-edit mode." : result?.Error?.Message;
      Object.assign(record, { failed: silent || !!error }, error && { error });
      this.outbound.add(half, () => {
        if (result && !silent) answer(result);
        for (const echo of echoes) echo();
        end();
      });
    };
    if (typeof silenceNext === "number") setTimeout(() => this.inbound.add(half, execute), silenceNext);
    else this.inbound.add(half, execute);
  }

  private run(request: Request, bytes: number, overfull: boolean, failAfter?: number): Answer {
    if (this.session.editing !== undefined) return "cellEdit";
    if (overfull) return refusal("ActivityLimitReached", `More than ${MOST_QUEUED} batches are queued.`);
    if (this.isWeb && bytes > MOST_BYTES)
      return refusal("RequestPayloadSizeLimitExceeded", "The request is too large.");
    const reply = runBatch(this, request, failAfter);
    this.session.document.touched();
    const tooLarge = this.isWeb && bytesOf(JSON.stringify(reply)) > MOST_BYTES;
    return tooLarge ? refusal("ResponsePayloadSizeLimitExceeded", "The reply is too large.") : reply;
  }

  private raise(name: EventName, args: EventArgs): void {
    const movesSelection = name === "selection" || name === "activated";
    if (this.echoes && !movesSelection) return void this.echoes.push(() => this.raise(name, args));
    if (!this.registered.has(name)) return;
    const times = name === "selection" && this.faults.selectionTwice ? 2 : 1;
    for (let i = 0; i < times; i++) {
      const end = this.traffic.begin();
      this.events.add(this.faults.eventDelay, () => {
        this.deliver?.(name, args);
        end();
      });
    }
  }
}
