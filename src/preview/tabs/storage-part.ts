/** The start of every key that the preview stores for itself. */
const PREVIEWS_OWN = "stand-in ";

/** A storage that keeps its items in another, under a prefix. With no prefix, it has all but the preview's keys. */
export function partOfStorage(whole: Storage, prefix: string): Storage {
  const keys = (): string[] =>
    Object.keys(whole)
      .filter((key) => (prefix ? key.startsWith(prefix) : !key.startsWith(PREVIEWS_OWN)))
      .map((key) => key.slice(prefix.length));
  const members = {
    get length() {
      return keys().length;
    },
    key: (index: number) => keys()[index] ?? null,
    getItem: (key: string) => (keys().includes(String(key)) ? whole.getItem(prefix + key) : null),
    setItem: (key: string, value: string) => whole.setItem(prefix + key, value),
    removeItem: (key: string) => whole.removeItem(prefix + key),
    clear: () => keys().forEach((key) => whole.removeItem(prefix + key)),
  };
  // Items are properties too, as in `localStorage.colour = "red"`.
  return new Proxy(Object.create(members) as Storage, {
    get: (target, key): unknown =>
      key in target ? Reflect.get(target, key) : (members.getItem(String(key)) ?? undefined),
    set: (_, key, value: string) => (members.setItem(String(key), value), true),
    deleteProperty: (_, key) => (members.removeItem(String(key)), true),
    has: (target, key) => key in target || keys().includes(String(key)),
    ownKeys: keys,
    getOwnPropertyDescriptor(_, key) {
      const value = members.getItem(String(key));
      return value === null ? undefined : { value, enumerable: true, configurable: true, writable: true };
    },
  });
}
