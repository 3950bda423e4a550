import { GAMES, type Kind } from "../games/catalogue";
import { spelt, termsOf } from "../games/phrases";
import { type Variant, VARIANT_NAMES } from "../games/variant";

/** A game's sentence for the form, with the sizes and the claim of a variant. */
export function aboutGame(kind: Kind, variant: Variant): string {
  const { id, puzzle, duelBoardSize, faceDown } = variant;
  const { noun } = termsOf(variant);
  switch (kind) {
    case "classic":
      return `People or computers race each other to see ${noun}s.`;
    case "solitaire":
      return faceDown ? "Clear the deck against the clock." : GAMES.solitaire.about;
    case "duel":
      return `Take turns with the computer on ${spelt(duelBoardSize)} cards.`;
    case "puzzle":
      return puzzle
        ? `${puzzle.size} cards hold ${spelt(puzzle.least)} to ${spelt(puzzle.most)} ${noun}s. Find them all.`
        : `${VARIANT_NAMES[id]} has no puzzle, because a puzzle's cards all stay on the board.`;
  }
}
