import { readFile } from "node:fs/promises";
import { createInterface, type Interface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { decodeText } from "../text/decode";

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

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function openTerminal(): Terminal & { close(): void } {
  let reader: Interface | undefined;
  let lines: AsyncIterator<string> | undefined;
  // A reader such as `head` may leave early, and that is no failure of ours.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));
  return {
    out: (text) => void process.stdout.write(text),
    err: (text) => void process.stderr.write(text),
    drained: () => new Promise((resolve) => process.stdout.write("", resolve)),
    async readLine() {
      reader ??= createInterface({ input: process.stdin, crlfDelay: Infinity });
      lines ??= reader[Symbol.asyncIterator]();
      const line = await lines.next();
      return line.done ? undefined : line.value.replace(/^\uFEFF/, "");
    },
    async readText(path) {
      const name = path === "-" ? "standard input" : path;
      const bytes = await (path === "-" ? buffer(process.stdin) : readFile(path)).catch(
        (error: NodeJS.ErrnoException) => {
          throw new UserError(`Cannot read ${name}: ${CAUSES[error.code ?? ""] ?? error.message}.`);
        },
      );
      const text = decodeText(bytes);
      if (!text.ok) throw new UserError(`Cannot read ${name}: ${text.error}.`);
      return text.value;
    },
    setFailed: () => void (process.exitCode = 1),
    close: () => reader?.close(),
  };
}
