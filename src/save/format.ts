import * as v from "valibot";
import { DECK_SIZE } from "../cards/card";
import { fail, ok, type Result } from "../text/result";

export interface Unreadable {
  reason: "damaged" | "newer";
  detail: string;
}

/** One kind of stored data: JSON text in a workbook setting, with a version, checked when read. */
export interface Format<T> {
  key: string;
  make(value: T): string;
  parse(stored: unknown): Result<T, Unreadable>;
}

/** Every setting of ours starts with this. */
export const KEY_PREFIX = "Tercet.";

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const below = (limit: number): v.GenericSchema<number> => v.pipe(count, v.maxValue(limit - 1));

export const cards = v.pipe(
  v.array(below(DECK_SIZE)),
  v.check((list) => new Set(list).size === list.length, "a card is there twice"),
);

const damaged = (detail: string): Result<never, Unreadable> => fail({ reason: "damaged", detail });

export function defineFormat<T extends object>(
  name: string,
  version: number,
  schema: v.GenericSchema<unknown, T>,
): Format<T> {
  return {
    key: KEY_PREFIX + name,
    make: (value) => JSON.stringify({ version, ...value }),
    parse(stored) {
      const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ version: count })), stored);
      if (!json.success) return damaged("it is not JSON with a version");
      const found = json.output.version;
      if (found > version)
        return fail({ reason: "newer", detail: `it has format ${found}, and this Tercet reads ${version}` });
      if (found < version) return damaged(`there is no format ${found}`);
      const data = v.safeParse(schema, json.output, { abortEarly: true });
      if (data.success) return ok(data.output);
      const [issue] = data.issues;
      return damaged(issue.type === "check" ? issue.message : `${v.getDotPath(issue)} has a wrong value`);
    },
  };
}
