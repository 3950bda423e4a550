// The variants, as the Set with Friends and Set with Forks sites name them. Each row gives what differs from Set.
import { chained, FOUR_RULE, GHOST_RULE, MEGA_RULE, ULTRA_RULE } from "../cards/claims";
import { FOUR_DECK, FOUR_JUNIOR_DECK, JUNIOR_DECK, MEGA_DECK } from "../cards/decks";
import { PLAIN_SET, type Variant, type VariantId } from "./variant";

const puzzleOf = (size: number): Variant["puzzle"] => ({ size, least: 3, most: 8 });

const sized = (size: number): Partial<Variant> => ({
  boardSize: size,
  duelBoardSize: size,
  puzzle: puzzleOf(size),
});

/** A puzzle's cards stay where they are, so it has no last claim to lay beside them. */
const chainOf = ({ claim = PLAIN_SET.claim }: Partial<Variant>): Partial<Variant> => ({
  claim: chained(claim),
  chain: claim.size - 2,
  puzzle: undefined,
});

const ULTRA = { claim: ULTRA_RULE, example: [0, 80, 13, 67], pace: 1.5 };

const FOUR_JUNIOR = {
  ...sized(11),
  deck: FOUR_JUNIOR_DECK,
  claim: FOUR_RULE,
  example: [0, 65, 146, 211],
  pace: 1.5,
};

const ROWS: Record<VariantId, Partial<Variant>> = {
  set: {},
  junior: {
    ...sized(9),
    deck: JUNIOR_DECK,
    example: [0, 37, 74],
    about: "Only the 27 solid cards, so there are three features to check.",
  },
  chain: { ...chainOf({}), about: "Each set after the first uses exactly one card of the set before it." },
  shuffle: { shuffles: true, puzzle: puzzleOf(12), about: "The cards change places after every set." },
  memory: {
    boardSize: 21,
    // Twenty-one cards hold far more than eight sets.
    puzzle: puzzleOf(12),
    faceDown: true,
    pace: 3,
    about: "The cards lie face down, a pick turns one up, and a miss costs nothing.",
  },
  mega: {
    ...sized(16),
    deck: MEGA_DECK,
    claim: MEGA_RULE,
    example: [0, 121, 242],
    pace: 1.5,
    about: "A fifth feature, the frame, must also be all the same or all different.",
  },
  ultra: {
    ...ULTRA,
    duelBoardSize: 9,
    // Twelve cards hold about nineteen ultrasets.
    puzzle: puzzleOf(10),
    about: "Find two pairs that the same card would complete to sets, whether or not that card is there.",
  },
  ultra9: {
    ...ULTRA,
    ...sized(9),
    about: "UltraSet on nine cards: two pairs that the same card would complete to sets.",
  },
  "ultra-chain": {
    ...ULTRA,
    ...chainOf(ULTRA),
    about: "Find two pairs that the same card would complete, using exactly two cards of the claim before.",
  },
  ghost: {
    ...sized(10),
    claim: GHOST_RULE,
    example: [66, 17, 62, 41, 19, 38],
    pace: 4,
    about: "Find three pairs whose completing cards, the ghosts, are a set or all one card.",
  },
  "4set": {
    ...sized(15),
    deck: FOUR_DECK,
    claim: FOUR_RULE,
    example: [0, 69, 154, 223],
    pace: 2.5,
    about: "Find four cards on which each feature is all the same, all different or two pairs.",
  },
  "4set-junior": {
    ...FOUR_JUNIOR,
    about:
      "Among the 64 solid cards, find four on which each feature is all the same, all different or two pairs.",
  },
  "4set-junior-chain": {
    ...FOUR_JUNIOR,
    ...chainOf(FOUR_JUNIOR),
    about: "4Set Junior, where each claim after the first uses exactly two cards of the one before.",
  },
};

export const VARIANTS = Object.fromEntries(
  Object.entries(ROWS).map(([id, row]) => [id, { ...PLAIN_SET, ...row, id }]),
) as Record<VariantId, Variant>;
