import { Option } from "commander";
import { type Variant, VARIANT_NAMES } from "../games/variant";
import { parseVariant } from "../games/variant-id";
import { UserError } from "./terminal";

export const variantOption = (): Option =>
  new Option("--variant <id>", `one of ${Object.keys(VARIANT_NAMES).join(", ")} (default: set)`);

export function readVariant(id = "set"): Variant {
  const variant = parseVariant(id);
  if (!variant.ok) throw new UserError(`--variant: ${variant.error}`);
  return variant.value;
}
