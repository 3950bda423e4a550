// A long text in less room: its JSON, deflated, in base 64. JSON keeps half an emoji, which UTF-8 would not.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { Invalid, integer, object, parseJson, type Schema, string } from "./schema";

/** A shorter text stays readable in its cell. */
const LONGEST_PLAIN = 8000;

/** More than any text that Deck reads can take, and little enough to unpack without harm. */
const MOST_BYTES = 64_000_000;

const PACKED = object({ bytes: integer(0, MOST_BYTES), deflated: string });

export function pack(text: string): string | ReturnType<typeof PACKED> {
  if (text.length <= LONGEST_PLAIN) return text;
  const bytes = strToU8(JSON.stringify(text));
  return { bytes: bytes.length, deflated: btoa(strFromU8(deflateSync(bytes), true)) };
}

/** Reads what `pack` gave. */
export const packedText: Schema<string> = (value, path) => {
  if (typeof value === "string") return value;
  const { bytes, deflated } = PACKED(value, path);
  let text: string | undefined;
  try {
    const unpacked = inflateSync(strToU8(atob(deflated), true), { out: new Uint8Array(bytes) });
    text = parseJson(string, strFromU8(unpacked));
  } catch {
    // It is refused below.
  }
  if (text === undefined) throw new Invalid(`${path.slice(1)} cannot be unpacked`);
  return text;
};
