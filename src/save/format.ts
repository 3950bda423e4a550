// An entry as text: a checksum, a space, and JSON with a version.
import * as v from "valibot";
import { hash } from "../text/hash";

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

const VERSIONED = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ version: v.pipe(v.number(), v.safeInteger()) }),
);

/** `migrations` has one for each older version, under the number of the version that it reads. */
export function defineFormat<T extends object>(
  version: number,
  schema: v.GenericSchema<unknown, T>,
  migrations: Partial<Record<number, Migration>>,
): Format<T> {
  function upgraded(entry: unknown, from: number): unknown[] {
    if (from === version) return [entry];
    const next = migrations[from]?.(entry as Record<string, unknown>) ?? [];
    return next.flatMap((one) => upgraded(one, from + 1));
  }

  function checked(candidates: unknown[]): Reading<T> {
    const results = candidates.map((one) => v.safeParse(schema, one, { abortEarly: true }));
    const issue = results.find(({ success }) => !success)?.issues?.[0];
    const entries = results.flatMap((result) => (result.success ? [result.output] : []));
    if (!issue) return { entries };
    const path = v.getDotPath(issue)?.replace(/^snapshot\./, "") ?? "an entry";
    return {
      entries,
      problem: damaged(issue.type === "check" ? issue.message : `${path} has a wrong value`),
    };
  }

  return {
    write(entry) {
      const json = ascii(JSON.stringify({ version, ...entry }));
      return `${checksumOf(json)} ${json}`;
    },
    read(text) {
      const refuse = (problem: Unreadable): Reading<T> => ({ entries: [], problem });
      const [, checksum, json] = /^(?:(\w+) )?(.*)$/s.exec(text) ?? [];
      const parsed = v.safeParse(VERSIONED, json);
      if (!parsed.success) return refuse(damaged("an entry is cut short or typed over"));
      const found = parsed.output.version;
      if (found > version)
        return refuse({
          reason: "newer",
          detail: `it has format ${found}, and this Tercet reads ${version}`,
        });
      if (found < version && !migrations[found]) return refuse(damaged(`there is no format ${found}`));
      if (found >= FIRST_WITH_CHECKSUM && checksum !== checksumOf(json))
        return refuse(damaged("an entry has been changed"));
      return checked(upgraded(parsed.output, found));
    },
  };
}
