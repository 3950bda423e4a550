// The build turns the JSDoc below into functions.json, which is the help that Excel shows, and appends a
// CustomFunctions.associate call for each function. Its generator knows no type aliases.
//
// Cards are declared as text, which Excel converts numbers to. Declared as `any`, a blank cell can arrive
// as 0, and 0 is a card.
import {
  type Answer,
  answerDeal,
  answerDescribe,
  answerIsSet,
  answerSets,
  answerThird,
} from "../sheets/functions";

/**
 * Tells whether three cards are a set.
 * @customfunction ISSET
 * @param cards Three cards, or a range of three. A card is a number from 0 to 80, a code or words.
 */
export function isSet(cards: string[][][]): boolean {
  return valueOrThrow(answerIsSet(cards));
}

/**
 * Gives the card that completes a set with two cards, written like the first.
 * @customfunction THIRD
 * @param a A card: a number from 0 to 80, a code or words.
 * @param b Another card.
 */
export function third(a: string, b: string): string | number {
  return valueOrThrow(answerThird(a, b));
}

/**
 * Lists the sets among some cards, one on each row.
 * @customfunction SETS
 * @param range The cards. Blanks and -1 are skipped.
 */
export function sets(range: string[][]): unknown[][] {
  return valueOrThrow(answerSets(range));
}

/**
 * Gives a card's words, code, letters or number.
 * @customfunction DESCRIBE
 * @param card A card: a number from 0 to 80, a code or words.
 * @param [form] "words" (the default), "code", "letters" or "number".
 */
export function describe(card: string, form?: string): string | number {
  return valueOrThrow(answerDescribe(card, form));
}

/**
 * Lists the numbers of the first cards that a seed deals, in one column.
 * @customfunction DEAL
 * @param seed Any text or number. The same seed always gives the same deal.
 * @param [count] How many cards, from 1 to 81. The default is 12.
 */
export function deal(seed: string, count?: number): number[][] {
  return valueOrThrow(answerDeal(seed, count));
}

function valueOrThrow<T>(answer: Answer<T>): T {
  if (answer.ok) return answer.value;
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- Excel shows a message only for its own class.
  throw new CustomFunctions.Error(CustomFunctions.ErrorCode[answer.error.code], answer.error.message);
}
