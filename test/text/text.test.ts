import { decodeText } from "../../src/text/decode";
import { nearest } from "../../src/text/nearest";

const TEXT = "one “two”\nthree é\n";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark and CRLF", Buffer.from(`\uFEFF${TEXT.replaceAll("\n", "\r\n")}`)],
  ["CR alone", Buffer.from(TEXT.replaceAll("\n", "\r"))],
  ["UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["UTF-16 without a mark", Buffer.from(TEXT, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from("one \x93two\x94\nthree \xe9\n", "latin1")],
])("a file in %s reads like a clean one", (_, bytes) => expect(decodeText(bytes).value).toBe(TEXT));

test("a file that is not text is named as such", () => {
  expect(decodeText(Buffer.from("PK\x03\x04abc")).error).toContain(".xlsx");
  expect(decodeText(Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR")).error).toContain("not a text file");
});

test("a suggestion is made only for a near miss", () => {
  const words = ["color", "shape", "add"];
  expect(["COLR", "sahpe", "dad", "banana", "x"].map((word) => nearest(word, words))).toEqual([
    "color",
    "shape",
    "add",
    undefined,
    undefined,
  ]);
});
