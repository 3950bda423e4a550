// The one order of the units that tabs send. IndexedDB keeps it, so it depends on no tab staying open.
import type { SignedUnit } from "../merge/server";

/** A round lasts from a second tab's opening until every tab has closed. */
export interface Progress {
  round: string;
  /** The key of the last entry that has been read. */
  position: number;
  /** The number of the last entry accepted from each tab, since an entry can be appended twice. */
  accepted: Record<string, number>;
}

export interface Entry {
  round: string;
  tab: string;
  /** Counts a tab's entries, from 1. */
  number: number;
  unit: SignedUnit;
}

const STORE = "entries";

let database: Promise<IDBDatabase> | undefined;

const connect = (): Promise<IDBDatabase> =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("stand-in log");
    request.onupgradeneeded = () =>
      request.result.createObjectStore(STORE, { keyPath: "position", autoIncrement: true });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("The log of changes cannot be opened."));
  });

async function transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => T): Promise<T> {
  const transaction = (await (database ??= connect())).transaction(STORE, mode);
  const result = work(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error ?? new Error("The log of changes cannot be used."));
  });
}

export const append = (entries: readonly Entry[]): Promise<void> =>
  transact("readwrite", (store) => entries.forEach((entry) => store.add(entry)));

export async function entriesAfter(position: number): Promise<(Entry & { position: number })[]> {
  const request = await transact("readonly", (store) => store.getAll(IDBKeyRange.lowerBound(position, true)));
  return request.result as (Entry & { position: number })[];
}

export const clearLog = (): Promise<void> => transact("readwrite", (store) => void store.clear());
