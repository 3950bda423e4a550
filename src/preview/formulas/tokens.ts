// The words of a formula, as Excel writes them in English.
import { createToken, type IToken, Lexer, type TokenType } from "chevrotain";
import { quoted } from "../workbook/reference";

const token = (name: string, pattern: RegExp | string): TokenType => createToken({ name, pattern });

/** Where two match, the earlier one wins. */
export const TOKENS = {
  space: createToken({ name: "space", pattern: /\s+/, group: Lexer.SKIPPED }),
  text: token("text", /"(?:[^"]|"")*"/),
  error: token("error", /#(?:NULL!|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|N\/A)/i),
  sheet: token("sheet", /(?:'(?:[^']|'')+'|[\w.\u00a1-\uffff]+)!/),
  call: token("functionName", /[A-Z_][\w.]*\(/i),
  range: token(
    "range",
    /(?:\$?[A-Z]{1,3}\$?\d+:\$?[A-Z]{1,3}\$?\d+|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)(?![\w.])/i,
  ),
  cell: token("cell", /\$?[A-Z]{1,3}\$?\d+(?![\w.])/i),
  number: token("number", /(?:\d+\.?\d*|\.\d+)(?:E[-+]?\d+)?/i),
  boolean: token("boolean", /(?:TRUE|FALSE)(?![\w.])/i),
  name: token("name", /[A-Z_\\][\w.]*/i),
  sign: token("sign", /[-+]/),
  equals: token("equals", "="),
  hash: token("hash", "#"),
  comma: token("comma", ","),
  semicolon: token("semicolon", ";"),
  open: token("open", "("),
  close: token("close", ")"),
  openArray: token("openArray", "{"),
  closeArray: token("closeArray", "}"),
  other: token("other", /[\s\S]/),
};

let lexer: Lexer | undefined;

export function tokenize(formula: string): IToken[] {
  lexer ??= new Lexer(Object.values(TOKENS), { positionTracking: "onlyOffset", safeMode: true });
  return lexer.tokenize(formula).tokens;
}

export function sheetNameIn({ image }: IToken): string {
  return image.startsWith("'") ? image.slice(1, -2).replace(/''/g, "'") : image.slice(0, -1);
}

/** Rewrites a formula's references to renamed sheets. `renamed` has each new name under the old in lower case. */
export function withSheetsRenamed(formula: string, renamed: ReadonlyMap<string, string>): string {
  return tokenize(formula).reduceRight((text, found) => {
    const name = found.tokenType === TOKENS.sheet && renamed.get(sheetNameIn(found).toLowerCase());
    if (!name) return text;
    return `${text.slice(0, found.startOffset)}${quoted(name)}!${text.slice(found.startOffset + found.image.length)}`;
  }, formula);
}
