import { fail, ok, type Result } from "./result";

/** No more of a file is read. The longest input is a Deck program, whose 2,000,000 characters need at most 8 MB. */
export const MOST_BYTES = 20_000_000;

export const TOO_LARGE = `it is too large: the limit is ${MOST_BYTES / 1_000_000} MB`;

/**
 * Reads a text file as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, with or without
 * a byte order mark. Every line of the result ends in LF.
 */
export function decodeText(bytes: Uint8Array): Result<string> {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4) {
    return fail("it is a zip archive, such as an .xlsx or .docx file. Save it as plain text or CSV");
  }
  const text = decode(bytes).replace(/^\uFEFF+/, "");
  if (text.includes("\0")) return fail("it is not a text file");
  return ok(text.replace(/\r+\n|\r/g, "\n"));
}

function decode(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  }
}

/** Where Windows-1252 differs from Latin-1. Some releases of Node decode the one as the other. */
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** Without a mark, UTF-16 shows by the zero in every other byte of ASCII text. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, 512);
  const zeros = [0, 0];
  head.forEach((byte, i) => (zeros[i % 2] += Number(byte === 0)));
  if (zeros[1] > head.length / 4 && zeros[0] < zeros[1] / 4) return "utf-16le";
  if (zeros[0] > head.length / 4 && zeros[1] < zeros[0] / 4) return "utf-16be";
  return undefined;
}
