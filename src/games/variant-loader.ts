// Fetches the variants' script when one is first needed.
import { Lazy, loadAll } from "../text/lazy";
import { PLAIN_SET, type Variant, type VariantId } from "./variant";

const parts: Lazy<unknown>[] = [];

/** A module that only variants need. It has come by the time `ALL_VARIANTS` has. */
export function withVariants<T>(fetchModule: () => Promise<T>): Lazy<T> {
  const part = new Lazy(fetchModule);
  parts.push(part);
  return part;
}

/** Plain Set needs none of the other rows' script. */
export const ALL_VARIANTS = new Lazy(async () => {
  const rows = await import(/* webpackChunkName: "variants" */ "./variants");
  await loadAll(parts);
  return rows;
});

export const variantOf = (id: VariantId = "set"): Variant =>
  id === "set" ? PLAIN_SET : ALL_VARIANTS.get().VARIANTS[id];
