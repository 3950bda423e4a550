import { check, formatDiagnostic, formatShownCards, type ShownCards } from "../deck";
import type { Clock } from "../session/clock";
import { makePause } from "../session/pause";

export interface Entry {
  kind: "output" | "answer" | "error";
  text: string;
}

/** A program may print without end, so only its latest output is kept. */
const MOST_ENTRIES = 300;
const LONGEST_ENTRY = 10_000;

/** Checks and runs one Deck program, a slice at a time, and keeps what there is to show of it. */
export class DeckHost {
  entries: Entry[] = [];
  running = false;
  /** Present while the program waits for a line. */
  answer?: (line: string) => void;
  private abandon?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly changed: (cards?: ShownCards) => void,
  ) {}

  async run(file: string, source: string, seed: string): Promise<void> {
    const { program, diagnostics } = check(source);
    for (const diagnostic of diagnostics.slice(0, MOST_ENTRIES))
      this.add("error", formatDiagnostic(diagnostic, file));
    if (!program) return this.changed();
    const [run, pause] = [program.run(seed), makePause(this.clock)];
    let cards: ShownCards | undefined;
    /** Only what is on show when the program rests is drawn, however much it dealt in between. */
    const rest = async <T>(until: Promise<T>): Promise<T> => {
      this.changed(cards);
      cards = undefined;
      return until;
    };

    this.running = true;
    let step = run.next();
    while (this.running && !step.done) {
      const event = step.value;
      let line: string | undefined;
      if (event.kind === "output") this.add("output", event.text);
      else if (event.kind === "cards") this.add("output", formatShownCards((cards = event)));
      else if (event.kind === "input") {
        if (event.complaint) this.add("error", event.complaint);
        if (event.prompt) this.add("output", event.prompt);
        line = await rest(this.nextLine());
      }
      const paused = pause();
      if (paused) await rest(paused);
      if (this.running) step = run.next(line);
    }
    if (step.done && step.value.kind === "error")
      this.add("error", formatDiagnostic(step.value.diagnostic, file));
    else this.add("answer", step.done ? "The program has ended." : "Stopped.");
    this.running = false;
    this.changed(cards);
  }

  stop(): void {
    this.running = false;
    this.abandon?.();
  }

  add(kind: Entry["kind"], text: string): void {
    const shown = text.length > LONGEST_ENTRY ? `${text.slice(0, LONGEST_ENTRY)}…` : text.trimEnd();
    this.entries = [...this.entries.slice(1 - MOST_ENTRIES), { kind, text: shown }];
  }

  private nextLine(): Promise<string | undefined> {
    return new Promise<string | undefined>((resolve) => {
      this.abandon = () => resolve(undefined);
      this.answer = (line) => {
        this.answer = undefined;
        this.add("answer", `> ${line}`);
        resolve(line);
      };
    });
  }
}
