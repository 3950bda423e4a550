import { GAMES } from "../deck";
import { titleOf } from "../deck/games/games";
import type { Clock } from "../session/clock";
import type { DeckFiles } from "../session/deck-files";
import { noteDraft, takeDraft } from "./deck-draft";

export interface Listed {
  /** Its value in the list. A shipped game's is the name that runs it in a terminal. */
  key: string;
  name: string;
  source: string;
  isOwn: boolean;
}

export const LONGEST_NAME = 60;

/** An edit is stored after this much quiet, and at the latest this long after it was typed. */
const [QUIET_TIME, LONGEST_WAIT] = [1000, 10_000];

export const keyOf = (name: string): string => `own:${name}`;

const SHIPPED: Listed[] = [...GAMES].map(([key, source]) => ({
  key,
  name: titleOf(key),
  source,
  isOwn: false,
}));

/** The shipped games and the user's programs, with the edit that is still to be stored. */
export class ProgramList {
  private pending?: { name: string; source: string; since: number; cancel: () => void };

  constructor(
    private readonly files: DeckFiles,
    private readonly clock: Clock,
  ) {
    const draft = takeDraft(files.programs);
    if (draft) this.edit(draft.name, draft.source);
  }

  get all(): Listed[] {
    const own = this.files.programs.map(({ name, source }) => ({
      key: keyOf(name),
      name,
      source: this.pending?.name === name ? this.pending.source : source,
      isOwn: true,
    }));
    return [...SHIPPED, ...own];
  }

  /** Adds a program under its name, or the next that is free, which it returns. */
  add(wanted: string, source: string): string {
    const name = this.namesLike(wanted, (other) => !other);
    this.files.save(name, source);
    return name;
  }

  /** As `add`, but a file that is opened twice is kept once. */
  keep(wanted: string, source: string): string {
    const name = this.namesLike(wanted, (other) => !other || (other.isOwn && other.source === source));
    const kept = this.named(name);
    if (!kept) this.files.save(name, source);
    return kept?.name ?? name;
  }

  edit(name: string, source: string): void {
    if (this.pending?.name !== name) this.flush();
    const since = this.pending?.since ?? this.clock.now();
    this.pending?.cancel();
    const wait = Math.min(QUIET_TIME, since + LONGEST_WAIT - this.clock.now());
    this.pending = { name, source, since, cancel: this.clock.after(Math.max(wait, 0), () => this.flush()) };
    noteDraft({ name, source }, this.files.programs);
  }

  flush(): void {
    const { pending } = this;
    this.pending = undefined;
    pending?.cancel();
    if (pending) this.files.save(pending.name, pending.source);
  }

  discardEdit(): void {
    this.pending?.cancel();
    this.pending = undefined;
    noteDraft(undefined, []);
  }

  /** Returns why it cannot be done, if it cannot. */
  rename({ name, source }: Listed, to: string): string | undefined {
    if (to === name) return undefined;
    if (!to) return "A program needs a name.";
    const other = this.named(to);
    if (other && other.key !== keyOf(name)) return `There is already a program called ${other.name}.`;
    this.flush();
    this.files.save(to, source);
    this.remove(name);
    return undefined;
  }

  remove(name: string): void {
    if (this.pending?.name !== name) this.flush();
    this.discardEdit();
    this.files.remove(name);
  }

  private named(name: string): Listed | undefined {
    return this.all.find((other) => other.name.toLowerCase() === name.toLowerCase());
  }

  /** The first of "a.deck", "a (2).deck" and so on whose present holder `serves`. */
  private namesLike(wanted: string, serves: (holder?: Listed) => boolean): string {
    const extension = /\.(deck|txt)$/i.exec(wanted)?.[0] ?? "";
    const stem = wanted.slice(0, wanted.length - extension.length).slice(0, LONGEST_NAME - 12);
    for (let n = 1; ; n++) {
      const name = (n === 1 ? stem : `${stem} (${n})`) + extension;
      if (serves(this.named(name))) return name;
    }
  }
}
