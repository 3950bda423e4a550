// A store keeps entries in blocks, such as the columns of a sheet. A block is added to or dropped whole.
import { emptyContents, type LogName, type StoreContents } from "./store";

export interface Entry {
  log: LogName;
  text: string;
}

export interface Block {
  entries: Entry[];
  /** The list that has lost entries from the end of this block, if one has. */
  cutShort?: LogName;
}

export const keyOf = ({ log, text }: Entry): string => `${log} ${text}`;

export function contentsOf(blocks: readonly Block[]): StoreContents {
  const contents = emptyContents();
  for (const { entries, cutShort } of blocks) {
    for (const { log, text } of entries) contents[log].entries.push(text);
    if (cutShort) contents[cutShort].cutShort = true;
  }
  return contents;
}
