// The latest edit of a Deck program. A write to the workbook may not outlive a reload, so the window keeps it too.
import { hash } from "../text/hash";

interface Source {
  name: string;
  source: string;
}

interface Draft extends Source {
  /** The hashes of the versions that it grew from. It replaces no other, such as a coauthor's. */
  bases: number[];
}

const KEY = "Tercet.deckDraft";
const MOST_BASES = 20;

function read(): Draft | undefined {
  try {
    const draft = JSON.parse(sessionStorage.getItem(KEY) ?? "{}") as Draft;
    return typeof draft.source === "string" && Array.isArray(draft.bases) ? draft : undefined;
  } catch {
    return undefined;
  }
}

function storedHash(name: string, stored: readonly Source[]): number | undefined {
  const program = stored.find((other) => other.name === name);
  return program && hash(program.source, 0);
}

/** Without an edit, it forgets the last. */
export function noteDraft(edit: Source | undefined, stored: readonly Source[]): void {
  try {
    if (!edit) return sessionStorage.removeItem(KEY);
    const before = read();
    const bases = new Set([
      ...(before?.name === edit.name ? before.bases : []),
      storedHash(edit.name, stored),
    ]);
    sessionStorage.setItem(KEY, JSON.stringify({ ...edit, bases: [...bases].slice(-MOST_BASES) }));
  } catch {
    // Where the browser keeps nothing, only the last second's typing is at risk.
  }
}

/** The edit that never reached the workbook, if there is one. */
export function takeDraft(stored: readonly Source[]): Source | undefined {
  const draft = read();
  noteDraft(undefined, []);
  const now = draft && storedHash(draft.name, stored);
  return now !== undefined && draft?.bases.includes(now) && now !== hash(draft.source, 0) ? draft : undefined;
}
