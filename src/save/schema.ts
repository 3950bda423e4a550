// Checks data that has been read. It is written here because the smallest library for this, measured in our
// bundle, takes 3 of the 50 KB of script that a game may need.

/** Returns the value with only the members that it knows, or throws `Invalid`. */
export type Schema<T> = (value: unknown, path: string) => T;

export class Invalid extends Error {}

type Shape = Record<string, Schema<unknown>>;

type Output<S extends Shape> = {
  [K in keyof S as undefined extends ReturnType<S[K]> ? never : K]: ReturnType<S[K]>;
} & {
  [K in keyof S as undefined extends ReturnType<S[K]> ? K : never]?: ReturnType<S[K]>;
};

/** Refuses what fails the test, with `cause` or else by its path. */
export const where =
  <T>(schema: Schema<T>, test: (value: T) => boolean, cause?: string): Schema<T> =>
  (value, path) => {
    const checked = schema(value, path);
    if (!test(checked)) throw new Invalid(cause ?? `${path.slice(1) || "an entry"} has a wrong value`);
    return checked;
  };

const such = <T>(test: (value: unknown) => boolean): Schema<T> => where((value) => value as T, test);

export const boolean = such<boolean>((value) => typeof value === "boolean");

export const string = such<string>((value) => typeof value === "string");

export const integer = (least: number, most: number): Schema<number> =>
  such((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);

export const oneOf = <const T>(choices: readonly T[]): Schema<T> =>
  such((value) => choices.includes(value as T));

export const anyObject = such<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null,
);

export const optional =
  <T>(schema: Schema<T>): Schema<T | undefined> =>
  (value, path) =>
    value === undefined ? undefined : schema(value, path);

export const array =
  <T>(item: Schema<T>, least = 0, most = Infinity): Schema<T[]> =>
  (value, path) =>
    such<unknown[]>((list) => Array.isArray(list) && list.length >= least && list.length <= most)(
      value,
      path,
    ).map((one, i) => item(one, `${path}.${i}`));

export const object =
  <S extends Shape>(shape: S): Schema<Output<S>> =>
  (value, path) => {
    const given = anyObject(value, path);
    const members = Object.entries(shape).map(([key, schema]) => [key, schema(given[key], `${path}.${key}`)]);
    return Object.fromEntries(members.filter(([, member]) => member !== undefined)) as Output<S>;
  };

/** An object whose member `key` names its shape. */
export const variant =
  <K extends string, V extends Record<string, Shape>>(
    key: K,
    shapes: V,
  ): Schema<{ [Name in keyof V]: Record<K, Name> & Output<V[Name]> }[keyof V]> =>
  (value, path) => {
    const name = oneOf(Object.keys(shapes))(anyObject(value, path)[key], `${path}.${key}`);
    return { [key]: name, ...object(shapes[name])(value, path) } as never;
  };

/** Gives `fallback` in place of a value that is refused. */
export const orElse =
  <T, F>(schema: Schema<T>, fallback: F): Schema<T | F> =>
  (value, path) => {
    try {
      return schema(value, path);
    } catch {
      return fallback;
    }
  };

/** Undefined unless the text is JSON that passes the schema. */
export const parseJson = <T>(schema: Schema<T>, text: unknown): T | undefined =>
  orElse((json) => schema(JSON.parse(String(json)), ""), undefined)(text, "");
