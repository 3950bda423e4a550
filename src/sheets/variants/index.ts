// The sheets of every variant but plain Set. Each is made from plain Set's picture, and keeps its columns.
// Where a variant needs other rows it has another area, and the painter then clears the old one.
import type { View } from "../../games/game";
import type { Play } from "../../games/play";
import type { Variant } from "../../games/variant";
import type { CardStyle } from "../card-style";
import type { Picture } from "../picture";
import { variantBoard } from "./board";
import { variantCards } from "./cards";
import { variantInstructions } from "./instructions";
import { variantBoardMap, variantCardMap } from "./maps";
import { variantProgramming } from "./programming";

/** The pictures that no press changes, with what they were made from. */
let kept: { variant: Variant; plainCards: Picture; instructions: Picture; cards: Picture } | undefined;

/** `plain` has the six sheets as plain Set lays them out, in the order of their tabs. */
export function variantPictures(plain: Picture[], play: Play, view: View, plainStyle: CardStyle): Picture[] {
  const { variant } = view;
  if (variant.id === "set") return plain;
  const [instructions, , cards, boardMap, cardMap, programming] = plain;
  const cardStyle = { ...plainStyle, deck: variant.deck };
  if (kept?.variant !== variant || kept.plainCards !== cards)
    kept = {
      variant,
      plainCards: cards,
      instructions: variantInstructions(instructions, variant, cardStyle),
      cards: variantCards(cards, variant.deck, cardStyle),
    };
  return [
    kept.instructions,
    variantBoard(play, view, cardStyle),
    kept.cards,
    variantBoardMap(boardMap, view),
    variantCardMap(cardMap, view),
    variantProgramming(programming, view),
  ];
}
