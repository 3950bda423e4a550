// Saved data in `workbook.settings`: what version 1 stored, and what is stored where no sheet can be made.
import type { Block, Entry } from "../save/block";
import type { Format } from "../save/format";
import { GAME_FORMAT } from "../save/game";
import { PREFERENCES_FORMAT } from "../save/preferences";
import { array, object, oneOf, parseJson, string } from "../save/schema";
import { SCORES_FORMAT } from "../save/scores";
import { LOG_NAMES, type LogName } from "../save/store";
import { KEY_PREFIX } from "./read-workbook";

const PAGE_PREFIX = `${KEY_PREFIX}record.`;

/** A setting is written whole, so a short page keeps a press cheap. */
export const PAGE_SIZE = 10;

const PAGE = array(object({ log: oneOf(LOG_NAMES), text: string }));

const VERSION_1: Partial<Record<string, [LogName, Format<object>]>> = {
  [`${KEY_PREFIX}game`]: ["game", GAME_FORMAT],
  [`${KEY_PREFIX}records`]: ["scores", SCORES_FORMAT],
  [`${KEY_PREFIX}preferences`]: ["preferences", PREFERENCES_FORMAT],
};

/** One setting. */
export interface Page extends Block {
  key: string;
  /** True for what this version cannot read. It stays where its own version would look for it. */
  stays?: boolean;
}

export const pageKey = (writer: string, number: number): string => `${PAGE_PREFIX}${writer}.${number}`;

export function readPages(settings: ReadonlyMap<string, unknown>): Page[] {
  return [...settings].flatMap(([key, value]): Page[] => {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    const [log, format] = VERSION_1[key] ?? [];
    if (log) return [{ key, entries: [{ log, text }], stays: !!format?.read(text).problem }];
    if (key.includes(".kept.")) return [{ key, entries: [{ log: "kept", text: `${key} ${text}` }] }];
    if (!key.startsWith(PAGE_PREFIX)) return [];
    const page = parseJson(PAGE, text);
    return [page ? { key, entries: page } : { key, entries: [{ log: "game", text }], stays: true }];
  });
}

export function queuePage({ workbook }: Excel.RequestContext, key: string, entries: readonly Entry[]): void {
  workbook.settings.add(key, JSON.stringify(entries));
}
