// This tab among the others: how it finds the server's workbook, lets them join, and leaves without losing anything.
import type { Traffic } from "../host/traffic";
import { Server } from "../merge/server";
import { type Clock, sleep } from "../workbook/clock";
import type { File } from "../workbook/file";
import type { Viewpoint } from "../workbook/session";
import type { Workbook } from "../workbook/workbook";
import { clearLog, type Progress } from "./log";
import { countPeople, Person } from "./person";
import { LEFT_BEHIND, Relay } from "./relay";
import { StoredFile, storeEmptyWorkbook } from "./stored-file";

interface Welcome {
  kind: "welcome";
  id: string;
  book: Workbook;
  progress: Progress;
}

type Message = Welcome | { kind: "hello" | "appended" | "replaced" };

/** What a tab keeps through a reload. It is stored only meanwhile, so a duplicated tab is someone else. */
interface Memory {
  id?: string;
  person?: number;
  viewpoint?: Viewpoint;
}

const MEMORY = "stand-in tab";
const ASKING_INTERVAL = 200;

export class Tab {
  /** The workbook as it was stored, which can be behind the server's. */
  readonly file: File;
  server: Server;
  private stored = new StoredFile();
  private readonly memory = JSON.parse(sessionStorage.getItem(MEMORY) ?? "{}") as Memory;
  private readonly channel = new BroadcastChannel("stand-in");
  private relay?: Relay;

  constructor(
    private readonly clock: Clock,
    private readonly traffic: Traffic,
  ) {
    sessionStorage.removeItem(MEMORY);
    const { book, viewpoint } = this.stored.file;
    this.file = { book, viewpoint: this.memory.id === this.id ? this.memory.viewpoint : viewpoint };
    this.server = new Server(book);
  }

  /** Tells the workbook from any that takes its place. */
  get id(): string {
    return this.stored.id;
  }

  /** Brings `server` up to date, and has `start` open it for this tab's person. Tabs do so one at a time. */
  async join<T>(start: (person: Person) => T): Promise<T> {
    return await navigator.locks.request("stand-in opening", async () => {
      const welcome = await this.askOthers();
      await (welcome ? this.joinOthers(welcome) : this.openAlone());
      const started = start(await this.admit(this.memory.person));
      this.channel.onmessage = ({ data }: MessageEvent<Message>) => void this.hear(data);
      addEventListener("storage", ({ key, newValue }) => {
        if (key?.startsWith(LEFT_BEHIND) && newValue) void this.relay?.recover();
      });
      void this.relay?.recover();
      void this.relay?.catchUp();
      return started;
    });
  }

  /** Finds the person who opens the workbook next, once the server has what they and this tab had not sent. */
  async admit(wanted?: number): Promise<Person> {
    const person = await Person.arrive(wanted);
    this.server.collect();
    for (const unit of person.takeUnsent(this.id)) this.server.submit(unit);
    await this.relay?.catchUp();
    return person;
  }

  save(viewpoint = this.file.viewpoint): void {
    this.stored.save({ book: this.server.book, viewpoint }, this.relay?.progress);
  }

  /** Every copy in the tab must have closed first. */
  close(person: Person, viewpoint: Viewpoint): void {
    this.channel.onmessage = null;
    this.relay?.close();
    this.save(viewpoint);
    const memory: Memory = { id: this.id, person: person.number, viewpoint };
    sessionStorage.setItem(MEMORY, JSON.stringify(memory));
  }

  /** Throws the workbook away, in every tab. */
  startAfresh(): void {
    storeEmptyWorkbook();
    this.post({ kind: "replaced" });
    location.reload();
  }

  /** Asks until a tab answers or none is left, since one that seems open may be closing. */
  private async askOthers(): Promise<Welcome | undefined> {
    const answered = new Promise<Welcome>((resolve) => {
      this.channel.onmessage = ({ data }: MessageEvent<Message>) => data.kind === "welcome" && resolve(data);
    });
    while ((await countPeople()) > 0) {
      this.post({ kind: "hello" });
      const welcome = await Promise.race([answered, sleep(this.clock, ASKING_INTERVAL)]);
      if (welcome) return welcome;
    }
    return undefined;
  }

  private async joinOthers({ id, book, progress }: Welcome): Promise<void> {
    this.stored.id = id;
    this.server = new Server(book);
    await this.startRelay(progress).recover();
  }

  /** Takes in what the last round's tabs sent after the workbook was stored, which ends that round. */
  private async openAlone(): Promise<void> {
    if (this.stored.isStale) {
      this.stored = new StoredFile();
      this.server = new Server(this.stored.file.book);
    }
    const { progress } = this.stored;
    if (!progress) return;
    const relay = new Relay(this.server, progress, this.traffic, () => undefined);
    await relay.recover();
    await relay.catchUp();
    this.save();
    await clearLog();
  }

  private startRelay(progress: Progress): Relay {
    const relay = new Relay(this.server, progress, this.traffic, () => this.post({ kind: "appended" }));
    this.server.share();
    this.server.submit = (unit) => relay.submit(unit);
    return (this.relay = relay);
  }

  private async hear({ kind }: Message): Promise<void> {
    if (kind === "appended") await this.relay?.catchUp();
    else if (kind === "replaced" || (kind === "hello" && this.stored.isReplaced)) location.reload();
    else if (kind === "hello") await this.welcome();
  }

  private async welcome(): Promise<void> {
    this.server.collect();
    const relay = this.relay ?? this.startRelay({ round: crypto.randomUUID(), position: 0, accepted: {} });
    await relay.catchUp();
    this.save();
    this.post({ kind: "welcome", id: this.id, book: this.server.book, progress: relay.progress });
  }

  private post(message: Message): void {
    this.channel.postMessage(message);
  }
}
