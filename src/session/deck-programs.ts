// Which versions of a user's Deck programs count, among those that this copy and its coauthors have stored.
import type { ProgramVersion } from "../save/deck";

export interface DeckProgram {
  name: string;
  source: string;
}

const changesBy = ({ changes }: ProgramVersion, by: string): number =>
  changes.find(({ device }) => device === by)?.n ?? 0;

const knowsOf = (a: ProgramVersion, b: ProgramVersion): boolean =>
  b.changes.every(({ device, n }) => changesBy(a, device) >= n);

/** True if `later` was made by someone who had `earlier`. */
export const supersedes = (later: ProgramVersion, earlier: ProgramVersion): boolean =>
  later.name === earlier.name && knowsOf(later, earlier) && !knowsOf(earlier, later);

export class DeckPrograms {
  /** Those that nothing supersedes. Two have one name if coauthors changed a program at once. */
  versions: readonly ProgramVersion[] = [];

  constructor(private readonly device: string) {}

  takeIn(more: readonly ProgramVersion[]): void {
    const all = [...new Set([...this.versions, ...more])];
    this.versions = all.filter((version) => !all.some((other) => supersedes(other, version)));
  }

  /** By name. Of rival versions, this device's keeps the name, and the others get a number after it. */
  get list(): (DeckProgram & { storedName: string })[] {
    const rank = ({ device }: ProgramVersion): string => (device === this.device ? "" : device);
    const programs = this.versions
      .filter((version) => version.type === "program")
      .sort((a, b) => rank(a).localeCompare(rank(b)));
    const taken = new Set(programs.map(({ name }) => name));
    return programs
      .flatMap(({ name: storedName, source }, i) => {
        const rivals = programs.slice(0, i).filter(({ name }) => name === storedName);
        if (rivals.some((rival) => rival.source === source)) return [];
        let name = storedName;
        for (let n = 2; rivals.length > 0 && taken.has(name); n++) name = `${storedName} (${n})`;
        taken.add(name);
        return { name, source, storedName };
      })
      .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  }

  /** Without `source`, the program is removed. False if that changes nothing. */
  change(name: string, source?: string): boolean {
    const { list } = this;
    const before = list.find((program) => program.name === name);
    if (before?.source === source) return false;
    // A new version supersedes its rivals, so each of them is stored under the name that it is listed by.
    const rivals = list.filter((other) => other !== before && other.storedName === before?.storedName);
    for (const rival of rivals) this.add(rival.name, rival.source);
    this.add(name, source);
    return true;
  }

  private add(name: string, source: string | undefined): void {
    const { device } = this;
    const counts = new Map<string, number>();
    for (const { changes } of this.versions.filter((version) => version.name === name))
      for (const change of changes)
        counts.set(change.device, Math.max(change.n, counts.get(change.device) ?? 0));
    counts.set(device, (counts.get(device) ?? 0) + 1);
    const version = { name, device, changes: [...counts].map(([by, n]) => ({ device: by, n })) };
    this.takeIn([
      source === undefined ? { type: "removed", ...version } : { type: "program", ...version, source },
    ]);
  }
}
