import type { Consequence, Outcome } from "../../session/check";
import type { Batches } from "./batches";
import type { EventLog } from "./event-log";
import type { Questions } from "./questions";
import type { Scratch } from "./scratch";

/** What the probes of one check work with. */
export interface Tools {
  batches: Batches;
  events: EventLog;
  questions: Questions;
  scratch: Scratch;
}

export interface Probe<T = Tools> {
  /** What Tercet assumes of Excel, as a sentence. */
  assumption: string;
  otherwise: Consequence;
  /** If this throws, the assumption counts as not tried. */
  run(tools: T): Promise<Outcome>;
}

export const held = (detail?: string): Outcome => ({ verdict: "held", detail });

export const failed = (detail: string): Outcome => ({ verdict: "failed", detail });

export const untried = (detail: string): Outcome => ({ verdict: "untried", detail });

export const noted = (detail: string): Outcome => ({ verdict: "noted", detail });

export const copes = (text: string): Consequence => ({ copes: true, text });

export const suffers = (text: string): Consequence => ({ copes: false, text });
