// Keeps the workbook in the browser, so that a reload stands for saving, closing and opening it.
import { type File, readFile, writeFile } from "../workbook/file";
import { newWorkbook } from "../workbook/workbook";
import type { Progress } from "./log";

const KEY = "stand-in workbook";

/** What the preview stores beside a workbook. A script that stores or alters one leaves no stamp that fits. */
interface Stamp {
  id: string;
  checksum: number;
  progress?: Progress;
}

function checksumOf(book: unknown): number {
  const text = JSON.stringify(book);
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = (Math.imul(sum, 31) + text.charCodeAt(index)) | 0;
  return sum;
}

function stampOf(text: string | null): Stamp | undefined {
  try {
    const { book, stamp } = JSON.parse(text ?? "") as { book: unknown; stamp?: Stamp };
    return stamp?.checksum === checksumOf(book) ? stamp : undefined;
  } catch {
    return undefined;
  }
}

/** The stored workbook, as it was when this was made. */
export class StoredFile {
  readonly file: File;
  /** Tells this workbook from any that takes its place. */
  id: string;
  /** How much of the tabs' log the workbook holds, if tabs shared it. */
  readonly progress?: Progress;
  private text = localStorage.getItem(KEY);

  constructor() {
    const file = this.text ? readFile(this.text) : undefined;
    if (this.text && !file) localStorage.setItem(`${KEY} (unreadable)`, this.text);
    const stamp = file && stampOf(this.text);
    this.file = file ?? { book: newWorkbook() };
    this.id = stamp?.id ?? crypto.randomUUID();
    this.progress = stamp?.progress;
  }

  /** Whether anything else has been stored since this tab last read or saved. */
  get isStale(): boolean {
    return localStorage.getItem(KEY) !== this.text;
  }

  /** Whether that is another workbook, and not just a coauthor's save of this one. */
  get isReplaced(): boolean {
    return this.isStale && stampOf(localStorage.getItem(KEY))?.id !== this.id;
  }

  /** Never overwrites a workbook that has taken this one's place. */
  save(file: File, progress?: Progress): void {
    if (this.isReplaced) return;
    const stamp: Stamp = { id: this.id, checksum: checksumOf(file.book), progress };
    const text = writeFile(file, { stamp });
    localStorage.setItem(KEY, text);
    this.text = text;
  }
}

export const storeEmptyWorkbook = (): void => localStorage.setItem(KEY, writeFile({ book: newWorkbook() }));
