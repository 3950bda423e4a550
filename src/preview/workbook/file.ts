// The stored form of a workbook, as JSON.
import type { Viewpoint } from "./session";
import { reopened, type Workbook } from "./workbook";

export interface File {
  book: Workbook;
  viewpoint?: Viewpoint;
}

const VERSION = 1;

/** Undefined if the text is damaged or comes from another version. */
export function readFile(text: string): File | undefined {
  try {
    const { version, book, viewpoint } = JSON.parse(text) as File & { version: unknown };
    return version === VERSION ? { book: reopened(book), viewpoint } : undefined;
  } catch {
    return undefined;
  }
}

/** `extras` are stored too, and mean nothing to `readFile`. */
export const writeFile = ({ book, viewpoint }: File, extras: object = {}): string =>
  JSON.stringify({ version: VERSION, book, viewpoint, ...extras });
