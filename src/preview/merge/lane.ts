import type { Traffic } from "../host/traffic";
import type { Clock } from "../workbook/clock";

/** One direction between a copy and the server. Each item takes its own time, but none overtakes another. */
export class Lane<Item> {
  private waiting: { item: Item; isDue: boolean }[] = [];
  private isPaused = false;
  private endTraffic?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly traffic: Traffic,
    private readonly delayOf: (item: Item) => number,
    private readonly deliver: (item: Item) => void,
  ) {}

  add(item: Item): void {
    const entry = { item, isDue: false };
    this.waiting.push(entry);
    if (this.isPaused) return;
    this.endTraffic ??= this.traffic.begin();
    this.clock.after(this.delayOf(item), () => {
      entry.isDue = true;
      while (this.waiting[0]?.isDue) this.deliver(this.waiting.splice(0, 1)[0].item);
      if (this.waiting.length === 0) this.rest();
    });
  }

  /** Holds everything back, even what is under way. */
  pause(): void {
    this.isPaused = true;
    for (const item of this.take()) this.add(item);
  }

  /** What was held back sets out afresh. */
  resume(): void {
    if (!this.isPaused) return;
    this.isPaused = false;
    for (const item of this.take()) this.add(item);
  }

  /** Empties the lane, and gives what was in it. */
  take(): Item[] {
    this.rest();
    return this.waiting.splice(0).map(({ item }) => item);
  }

  private rest(): void {
    this.endTraffic?.();
    this.endTraffic = undefined;
  }
}
