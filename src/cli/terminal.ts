import { createReadStream } from "node:fs";
import { createInterface, type Interface } from "node:readline";
import type { Readable } from "node:stream";
import { decodeText, MOST_BYTES, TOO_LARGE } from "../text/decode";
import { causeOf } from "./file-errors";

/** Bad input or a bad setting. The command prints the message alone and exits with 1. */
export class UserError extends Error {}

/** All that a command sees of the terminal, so that tests can stand in for it. */
export interface Terminal {
  out(text: string): void;
  err(text: string): void;
  /** Waits until the reader has caught up, so that a long output does not pile up in memory. */
  drained?(): Promise<unknown>;
  /** The next line typed or piped in, or undefined at the end of input. */
  readLine(): Promise<string | undefined>;
  /** The text of a file, or of standard input for `-`. */
  readText(path: string): Promise<string>;
  /** Ends the command with a failure, once it has printed its own report. */
  setFailed(): void;
}

/** Counts as it reads, since a pipe or a device has no size to ask for. */
async function readAll(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MOST_BYTES) throw new Error(TOO_LARGE);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Node's reader would gather a line that never ends until memory ran out. */
function openLines(): Interface {
  const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
  let size = 0;
  reader.on("line", () => (size = 0));
  process.stdin.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size > MOST_BYTES) process.stdin.destroy(new Error(TOO_LARGE));
  });
  return reader;
}

/** Ends the command when its output cannot be written, and says why. */
function watchOutput(): void {
  let failure: NodeJS.ErrnoException | null = null;
  process.stdout.on("error", (error: Error) => {
    failure = error;
    process.exit(0);
  });
  // With nowhere to say so, only the exit code can tell that notes were lost.
  process.stderr.on("error", ({ code }: NodeJS.ErrnoException) => {
    if (code !== "EPIPE") process.exitCode = 1;
  });
  // The help exits before the stream has raised its error, so the verdict waits for the exit.
  process.on("exit", () => {
    failure ??= process.stdout.errored;
    // A reader such as `head` may leave early, and that is no failure of ours.
    if (!failure || failure.code === "EPIPE") return;
    process.stderr.write(`Cannot write the output: ${causeOf(failure)}.\n`);
    process.exitCode = 1;
  });
}

const refuseToRead =
  (name: string) =>
  (error: Error): never => {
    throw new UserError(`Cannot read ${name}: ${causeOf(error)}.`);
  };

export function openTerminal(): Terminal & { close(): void } {
  let reader: Interface | undefined;
  let lines: AsyncIterator<string> | undefined;
  watchOutput();
  return {
    out: (text) => void process.stdout.write(text),
    err: (text) => void process.stderr.write(text),
    drained: () => new Promise((resolve) => process.stdout.write("", resolve)),
    async readLine() {
      // A program that came on standard input has used it up.
      if (!reader && process.stdin.readableEnded) return undefined;
      reader ??= openLines();
      lines ??= reader[Symbol.asyncIterator]();
      const line = await lines.next().catch(refuseToRead("standard input"));
      return line.done ? undefined : line.value.replace(/^\uFEFF/, "");
    },
    async readText(path) {
      const name = path === "-" ? "standard input" : path;
      const bytes = await readAll(path === "-" ? process.stdin : createReadStream(path)).catch(
        refuseToRead(name),
      );
      const text = decodeText(bytes);
      if (!text.ok) throw new UserError(`Cannot read ${name}: ${text.error}.`);
      return text.value;
    },
    setFailed: () => void (process.exitCode = 1),
    close: () => reader?.close(),
  };
}
