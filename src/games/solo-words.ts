// The sentences of the games for one person: solitaire, the duel and the puzzle. They load with those games' rules.
import { capital, type Context, nameOf, type Sentences, spelt, termsOf } from "./phrases";
import type { OutcomeKind } from "./outcome";
import { makeTime } from "./time";
import { type Variant, VARIANT_NAMES } from "./variant";

const timeOf = ({ elapsed, view }: Context): string => makeTime(elapsed + (view.penalty ?? 0));

export const SOLO_SENTENCES = {
  yourTurn: ({ size, aNoun }) => `Your turn: click ${size} cards that make ${aNoun}, or press No Set.`,
  findAll: ({ count, noun }) => `These cards hold ${spelt(count)} ${noun}s. Find them all.`,
  confirmGiveUp: "Give up and see the rest? Press Give Up again, or Yes in the pane.",

  noSetWas: ({ noun }) => `There was no ${noun}.`,
  hinted: ({ cards, names, view }) =>
    `Hint ${cards.length} of ${view.variant.claim.size}: ${nameOf(cards[cards.length - 1], names)}.`,
  secondsAdded: ({ count }) => `${count} seconds are added.`,
  undone: "The last claim is taken back.",
  paused: "The game is paused. Press Resume to go on.",
  overlooked: ({ aNoun }) => `Wrong: there is ${aNoun}.`,
  computerTook: ({ noun }) => `The computer takes the marked ${noun}.`,
  computerPassed: "The computer sees nothing. Your turn.",
  computerFoundNone: ({ noun }) => `The computer finds no ${noun}.`,
  reshuffled: "The discards are shuffled back.",
  foundBefore: ({ noun }) => `You have found that ${noun} already.`,
  setsToGo: ({ count }) => `${capital(spelt(count))} to go.`,
  finished: (context) => `Game over: ${context.view.finds.length} ${context.noun}s in ${timeOf(context)}.`,
  solved: (context) => `Game over: you found them all in ${timeOf(context)}.`,
  gaveUp: ({ count, noun }) =>
    `Game over. The list shows the ${count === 1 ? noun : `${count} ${noun}s`} that you did not find.`,

  nothingToUndo: "There is no claim to take back.",
  hintSpent: ({ size, aNoun }) => `All ${size} cards of ${aNoun} are marked already.`,
  pressNext: "Press Next to go on.",
  nothingNext: ({ size }) => `It is your turn: click ${size} cards, or press No Set.`,

  misses: ({ count }) => `Misses: ${count}`,
  target: ({ count }) => `First to ${count}`,
  hints: ({ count }) => `Hints: ${count}`,
  setsLeft: ({ count }) => `To find: ${count}`,
} satisfies Partial<Sentences<OutcomeKind>>;

export type SoloKind = keyof typeof SOLO_SENTENCES;

const LARGER_NUMBERS = ["ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"];

/** Each game's sentence for the form. */
export const ABOUT = {
  solitaire: ({ faceDown }: Variant): string =>
    `Clear the deck against the clock.${faceDown ? "" : " A miss adds ten seconds."}`,
  duel: ({ duelBoardSize }: Variant): string =>
    `Take turns with the computer on ${spelt(duelBoardSize)} cards.`,
  puzzle(variant: Variant): string {
    if (!variant.puzzle)
      return `${VARIANT_NAMES[variant.id]} has no puzzle, because a puzzle's cards all stay on the board.`;
    const { size, least, most } = variant.puzzle;
    const cards = capital(LARGER_NUMBERS[size - 10] ?? spelt(size));
    const count = least === most ? `exactly ${spelt(most)}` : `${spelt(least)} to ${spelt(most)}`;
    return `${cards} cards hold ${count} ${termsOf(variant).noun}s. Find them all.`;
  },
};
