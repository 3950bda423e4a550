import { nearest } from "../../text/nearest";
import type { Problem } from "../diagnostic";
import type { Word } from "../syntax/tree";

/** Each suggestion is a search through every name, so a file full of errors gets only so many. */
const SUGGESTIONS = 50;

/** Collects what the checker finds. */
export class Report {
  readonly problems: Problem[] = [];

  constructor(
    private readonly doubtful: ReadonlySet<string>,
    private searchesLeft = SUGGESTIONS,
  ) {}

  /** A report for a trial, which nobody reads. */
  static unread(): Report {
    return new Report(new Set(), 0);
  }

  error(at: number, message: string, suggestion?: string): void {
    this.problems.push({ severity: "error", at, message, suggestion });
  }

  warning(at: number, message: string): void {
    this.problems.push({ severity: "warning", at, message });
  }

  /** Reports a word that is none of the `known` ones, unless a syntax error may be the cause. */
  unknown({ at, text }: Word, message: string, known: () => Iterable<string> = () => []): void {
    if (this.doubtful.has(text)) return;
    const suggestion = this.searchesLeft-- > 0 ? nearest(text, known()) : undefined;
    this.error(at, message, suggestion === text ? undefined : suggestion);
  }
}
