// Keeps the workbook in the browser, so that a reload stands for saving, closing and opening it.
import { type File, readFile, writeFile } from "../workbook/file";
import { newWorkbook } from "../workbook/workbook";

const KEY = "stand-in workbook";

export function openFile(): File {
  const stored = localStorage.getItem(KEY);
  const file = stored ? readFile(stored) : undefined;
  if (stored && !file) localStorage.setItem(`${KEY} (unreadable)`, stored);
  return file ?? { book: newWorkbook() };
}

export function saveFile(file: File): void {
  localStorage.setItem(KEY, writeFile(file));
}
