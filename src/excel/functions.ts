// The build turns the JSDoc below into functions.json, which is the help that Excel shows, and appends a
// CustomFunctions.associate call for each function. Its generator knows no type aliases.
//
// Cards are declared as text, which Excel converts numbers to. Declared as `any`, a blank cell can arrive
// as 0, and 0 is a card.
import type * as Answers from "../sheets/functions";
import { Lazy } from "../text/lazy";

const ANSWERS = new Lazy(() => import(/* webpackChunkName: "functions" */ "../sheets/functions"));

/**
 * Tells whether three cards are a set.
 * @customfunction ISSET
 * @param cards Three cards, or a range of three. A card is a number from 0 to 80, a code or words.
 */
export function isSet(cards: string[][][]): Promise<boolean> {
  return calculate(({ answerIsSet }) => answerIsSet(cards));
}

/**
 * Gives the card that completes a set with two cards, written like the first.
 * @customfunction THIRD
 * @param a A card: a number from 0 to 80, a code or words.
 * @param b Another card.
 */
export function third(a: string, b: string): Promise<string | number> {
  return calculate(({ answerThird }) => answerThird(a, b));
}

/**
 * Lists the sets among some cards, one on each row.
 * @customfunction SETS
 * @param range The cards. Blanks and -1 are skipped.
 * @param [variant] A variant's id, such as "junior", "mega", "ultra", "ghost" or "4set". The default is "set".
 */
export function sets(range: string[][], variant?: string): Promise<unknown[][]> {
  return calculate(({ answerSets }) => answerSets(range, variant));
}

/**
 * Gives a card's words, code, letters or number.
 * @customfunction DESCRIBE
 * @param card A card: a number from 0 to 80, a code or words.
 * @param [form] "words" (the default), "code", "letters" or "number".
 */
export function describe(card: string, form?: string): Promise<string | number> {
  return calculate(({ answerDescribe }) => answerDescribe(card, form));
}

/**
 * Lists the numbers of the first cards that a seed deals, in one column.
 * @customfunction DEAL
 * @param seed Any text or number. The same seed always gives the same deal.
 * @param [count] How many cards, from 1 to the whole deck. The default is the variant's board: 12 for Set.
 * @param [variant] A variant's id, such as "junior", "mega", "ultra", "ghost" or "4set". The default is "set".
 */
export function deal(seed: string, count?: number, variant?: string): Promise<number[][]> {
  return calculate(({ answerDeal }) => answerDeal(seed, count, variant));
}

/**
 * Explains whether three cards are a set: a row for each feature, with its three values and whether it holds.
 * @customfunction WHY
 * @param cards Three cards, or a range of three. A card is a number from 0 to 80, a code or words.
 */
export function why(cards: string[][][]): Promise<unknown[][]> {
  return calculate(({ answerWhy }) => answerWhy(cards));
}

/** The first formula waits for the script that answers it. Excel takes a value or a promise alike. */
function calculate<T>(answer: (answers: typeof Answers) => Answers.Answer<T>): Promise<T> {
  if (ANSWERS.value) return valueOrThrow(answer(ANSWERS.value)) as Promise<T>;
  return ANSWERS.load().then((answers) => valueOrThrow(answer(answers)));
}

function valueOrThrow<T>(answer: Answers.Answer<T>): T {
  if (answer.ok) return answer.value;
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- Excel shows a message only for its own class.
  throw new CustomFunctions.Error(CustomFunctions.ErrorCode[answer.error.code], answer.error.message);
}
