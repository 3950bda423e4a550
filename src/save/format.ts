// An entry as text: a checksum, a space, and JSON with a version.
import { hash } from "../text/hash";
import { anyObject, type Invalid, parseJson, type Schema, where } from "./schema";

export interface Unreadable {
  reason: "damaged" | "newer";
  detail: string;
}

/** An entry of an older version may stand for several of today's, and only some of them may be sound. */
export interface Reading<T> {
  entries: T[];
  problem?: Unreadable;
}

export interface Format<T> {
  write(entry: T): string;
  read(text: string): Reading<T>;
}

/** Turns one entry into entries of the next version. These are checked afterwards, so it need not check much. */
export type Migration = (old: Record<string, unknown>) => unknown[];

/** Version 1 had no checksums. */
const FIRST_WITH_CHECKSUM = 2;

export const checksumOf = (text: string): string => (hash(text, 0) >>> 0).toString(36).padStart(7, "0");

export const damaged = (detail: string): Unreadable => ({ reason: "damaged", detail });

/** A cell may not keep control characters and half emoji as they are, so entries are plain ASCII. */
const ascii = (json: string): string =>
  json.replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

const VERSIONED = where(anyObject, ({ version }) => Number.isInteger(version));

/** `migrations` has one for each older version, under the number of the version that it reads. */
export function defineFormat<T extends object>(
  version: number,
  schema: Schema<T>,
  migrations: Partial<Record<number, Migration>>,
): Format<T> {
  function upgraded(entry: unknown, from: number): unknown[] {
    if (from === version) return [entry];
    const next = migrations[from]?.(entry as Record<string, unknown>) ?? [];
    return next.flatMap((one) => upgraded(one, from + 1));
  }

  function checked(candidates: unknown[]): Reading<T> {
    const reading: Reading<T> = { entries: [] };
    for (const candidate of candidates) {
      try {
        reading.entries.push(schema(candidate, ""));
      } catch (error) {
        reading.problem ??= damaged((error as Invalid).message.replace(/^snapshot\./, ""));
      }
    }
    return reading;
  }

  return {
    write(entry) {
      const json = ascii(JSON.stringify({ version, ...entry }));
      return `${checksumOf(json)} ${json}`;
    },
    read(text) {
      const refuse = (problem: Unreadable): Reading<T> => ({ entries: [], problem });
      const [, checksum, json] = /^(?:(\w+) )?(.*)$/s.exec(text) ?? [];
      const parsed = parseJson(VERSIONED, json);
      if (!parsed) return refuse(damaged("an entry is cut short or typed over"));
      const found = Number(parsed.version);
      if (found > version)
        return refuse({
          reason: "newer",
          detail: `it has format ${found}, and this Tercet reads ${version}`,
        });
      if (found < version && !migrations[found]) return refuse(damaged(`there is no format ${found}`));
      if (found >= FIRST_WITH_CHECKSUM && checksum !== checksumOf(json))
        return refuse(damaged("an entry has been changed"));
      return checked(upgraded(parsed, found));
    },
  };
}
