// The people who have the workbook open in this browser. Each has a number, and holds a Web Lock of that name.
import type { SignedUnit } from "../merge/server";
import { partOfStorage } from "./storage-part";

const PREFIX = "stand-in person ";

/** How long a reloaded tab waits for its last page to let go of its person. */
const RELOAD_PATIENCE = 1000;

export async function countPeople(): Promise<number> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name?.startsWith(PREFIX)).length;
}

export class Person {
  private constructor(
    readonly number: number,
    /** Frees the number for whoever opens the workbook next. */
    readonly leave: () => void,
  ) {}

  /** The person of the wanted number if they are free, or else the first who is. */
  static async arrive(wanted?: number): Promise<Person> {
    let person = wanted && (await Person.claim(wanted, { signal: AbortSignal.timeout(RELOAD_PATIENCE) }));
    for (let number = 1; !person; number++) person = await Person.claim(number, { ifAvailable: true });
    return person;
  }

  private static claim(number: number, options: LockOptions): Promise<Person | undefined> {
    return new Promise((resolve, reject) => {
      const hold = (lock: Lock | null): Promise<void> | void =>
        lock ? new Promise<void>((leave) => resolve(new Person(number, leave))) : resolve(undefined);
      navigator.locks
        .request(PREFIX + number, options, hold)
        .catch((error: Error) => (options.signal?.aborted ? resolve(undefined) : reject(error)));
    });
  }

  /** The localStorage of this person's computer. The first person's keys are stored as they are. */
  get storage(): Storage {
    return partOfStorage(localStorage, this.number === 1 ? "" : `${PREFIX}${this.number}: `);
  }

  /** Keeps what could not be sent to a workbook, until this person opens it again. */
  keepUnsent(workbook: string, units: readonly SignedUnit[]): void {
    if (units.length > 0) localStorage.setItem(this.unsentKey, JSON.stringify({ workbook, units }));
  }

  takeUnsent(workbook: string): SignedUnit[] {
    const kept = JSON.parse(localStorage.getItem(this.unsentKey) ?? "{}") as {
      workbook?: string;
      units: SignedUnit[];
    };
    localStorage.removeItem(this.unsentKey);
    return kept.workbook === workbook ? kept.units : [];
  }

  private get unsentKey(): string {
    return `stand-in unsent by person ${this.number}`;
  }
}
