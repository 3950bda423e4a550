// Keeps the workbook in the browser, so that a reload stands for saving, closing and opening it.
import type { Session, Viewpoint } from "../workbook/session";
import { newWorkbook, reopened, type Workbook } from "../workbook/workbook";

const KEY = "stand-in workbook";

interface File {
  version: 1;
  book: Workbook;
  viewpoint?: Viewpoint;
}

export function openFile(): File {
  const stored = localStorage.getItem(KEY);
  try {
    const file = JSON.parse(stored ?? "null") as File | null;
    if (file?.version === 1) return { ...file, book: reopened(file.book) };
  } catch {
    // It is set aside below, like a file from another version.
  }
  if (stored) localStorage.setItem(`${KEY} (unreadable)`, stored);
  return { version: 1, book: newWorkbook() };
}

export function saveFile({ book, viewpoint }: Pick<Session, "book" | "viewpoint">): void {
  localStorage.setItem(KEY, JSON.stringify({ version: 1, book, viewpoint } satisfies File));
}
