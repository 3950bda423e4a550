// The sheets of every variant but plain Set. Each is made from plain Set's picture, and keeps its columns.
// Where a variant needs other rows it has another area, and the painter then clears the old one.
import type { View } from "../../games/game";
import type { Variant } from "../../games/variant";
import { UPPER_PLACES } from "../board-sizes";
import type { CardStyle } from "../card-style";
import type { Picture } from "../picture";
import { variantBoard } from "./board";
import { variantCards } from "./cards";
import { variantInstructions } from "./instructions";
import { variantBoardMap, variantCardMap } from "./maps";
import { variantProgramming } from "./programming";

/** The pictures that no press changes, with what they were made from. */
let kept: { variant: Variant; plainCards: Picture; instructions: Picture; cards: Picture } | undefined;

/** The view in parts of 81 places, which is all that plain Set's Board has room for. */
function partsOf(view: View): View[] {
  const { slots, cursor, variant } = view;
  return Array.from({ length: Math.ceil(variant.deck.cards.length / UPPER_PLACES) }, (_, i) => {
    const first = i * UPPER_PLACES;
    const place = typeof cursor === "number" ? cursor - first : -1;
    const isHere = place >= 0 && place < UPPER_PLACES;
    return { ...view, slots: slots.slice(first, first + UPPER_PLACES), cursor: isHere ? place : undefined };
  });
}

/** `draw` gives the six sheets as plain Set lays them out, in the order of their tabs. */
export function variantPictures(
  draw: (view: View, cardStyle: CardStyle) => Picture[],
  view: View,
  plainStyle: CardStyle,
): Picture[] {
  const { variant } = view;
  if (variant.id === "set") return draw(view, plainStyle);
  const cardStyle = { ...plainStyle, deck: variant.deck };
  const parts = partsOf(view).map((part) => draw(part, cardStyle));
  const [instructions, , cards, , cardMap, programming] = parts[0];
  if (kept?.variant !== variant || kept.plainCards !== cards)
    kept = {
      variant,
      plainCards: cards,
      instructions: variantInstructions(instructions, variant, cardStyle),
      cards: variantCards(cards, variant.deck, cardStyle),
    };
  return [
    kept.instructions,
    variantBoard(
      parts.map(([, board]) => board),
      view,
    ),
    kept.cards,
    variantBoardMap(
      parts.map(([, , , boardMap]) => boardMap),
      view,
    ),
    variantCardMap(cardMap, view),
    variantProgramming(programming, view),
  ];
}
