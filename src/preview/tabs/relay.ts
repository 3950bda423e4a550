// Makes the servers of several tabs act as one: each accepts the same units in the same order, from the log.
import type { Traffic } from "../host/traffic";
import type { Server, SignedUnit } from "../merge/server";
import { append, entriesAfter, type Entry, type Progress } from "./log";

/** A closing tab cannot wait for IndexedDB, so it leaves its last entries in localStorage under this prefix. */
export const LEFT_BEHIND = "stand-in left behind by ";

export class Relay {
  private readonly tab = crypto.randomUUID();
  private sent = 0;
  private unaccepted: Entry[] = [];
  private work: Promise<void> = Promise.resolve();

  /** The server's workbook must hold as much of the log as `progress` says. */
  constructor(
    private readonly server: Server,
    readonly progress: Progress,
    private readonly traffic: Traffic,
    private readonly tellOthers: () => void,
  ) {}

  submit(unit: SignedUnit): void {
    const entry = { round: this.progress.round, tab: this.tab, number: ++this.sent, unit };
    this.unaccepted.push(entry);
    void this.inTurn(() => this.publish([entry]));
  }

  /** Resolves once the server has all that is in the log, and all that this tab has submitted. */
  catchUp(): Promise<void> {
    return this.inTurn(() => this.read());
  }

  /** Sends on what closed tabs have left behind. */
  recover(): Promise<void> {
    return this.inTurn(async () => {
      for (const key of Object.keys(localStorage).filter((key) => key.startsWith(LEFT_BEHIND))) {
        await this.publish(JSON.parse(localStorage.getItem(key) ?? "[]") as Entry[]);
        localStorage.removeItem(key);
      }
    });
  }

  close(): void {
    if (this.unaccepted.length > 0)
      localStorage.setItem(LEFT_BEHIND + this.tab, JSON.stringify(this.unaccepted));
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    const end = this.traffic.begin();
    return (this.work = this.work.then(job).catch(reportError).finally(end));
  }

  private async publish(entries: readonly Entry[]): Promise<void> {
    await append(entries);
    this.tellOthers();
    await this.read();
  }

  private async read(): Promise<void> {
    const { progress } = this;
    for (const { position, round, tab, number, unit } of await entriesAfter(progress.position)) {
      progress.position = position;
      if (round !== progress.round || number <= (progress.accepted[tab] ?? 0)) continue;
      progress.accepted[tab] = number;
      this.server.accept(unit);
    }
    this.unaccepted = this.unaccepted.filter(({ number }) => number > (progress.accepted[this.tab] ?? 0));
  }
}
