// Where `tercet print` may write.
import { open, stat } from "node:fs/promises";
import { write } from "./hosting/files";
import { UserError } from "./terminal";

export function checkName(path: string): void {
  if (path.trim() === "") throw new UserError("Say where to write, as in --out worksheets.html.");
  if (/\.pdf$/i.test(path))
    throw new UserError(
      `Cannot write ${path}: worksheets are HTML. Give a name that ends in .html, then print that to PDF in a browser.`,
    );
}

/** Replaces no file but an empty one, or one that starts with `opening`. */
export async function saveWorksheets(path: string, html: string, opening: string): Promise<void> {
  // Whatever keeps a path from being looked at keeps it from being written, and the writer names the cause.
  const present = await stat(path).catch(() => undefined);
  if (present?.isFile() && present.size > 0 && !(await startsWith(path, opening).catch(() => false)))
    throw new UserError(
      `${path} is in the way, and is not one of Tercet's worksheets. ` +
        "Move it, or choose another name with --out. Nothing was written.",
    );
  await write(path, html);
}

/** Reads no more than it compares, since the file may be huge. */
async function startsWith(path: string, text: string): Promise<boolean> {
  const wanted = Buffer.from(text);
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(wanted.length));
    return buffer.equals(wanted);
  } finally {
    await file.close();
  }
}
