import type { View } from "../games/game";
import { type Play, viewOf } from "../games/play";
import { Lazy } from "../text/lazy";
import { boardPicture } from "./board";
import { cardsPicture } from "./cards";
import { instructionsPicture } from "./instructions";
import type { CardStyle } from "./card-style";
import { boardMapPicture, cardMapPicture } from "./maps";
import type { Picture } from "./picture";
import { programmingPicture } from "./programming";

/** Load this before painting any variant but plain Set. */
export const VARIANT_SHEETS = new Lazy(() => import(/* webpackChunkName: "variants" */ "./variants/index"));

/** The pictures that depend on the cards' style alone. No press changes them, so the last ones are kept. */
let styled: [style: CardStyle, instructions: Picture, cards: Picture] | undefined;

/** The six sheets of a game, in the order of their tabs. */
export function gamePictures(play: Play, cardStyle: CardStyle): Picture[] {
  const view = viewOf(play);
  if (styled?.[0].preferences !== cardStyle.preferences || styled[0].customFonts !== cardStyle.customFonts)
    styled = [cardStyle, instructionsPicture(cardStyle), cardsPicture(cardStyle)];
  const [, instructions, cards] = styled;
  const draw = (part: View, style: CardStyle): Picture[] => [
    instructions,
    boardPicture(play, part, style),
    cards,
    boardMapPicture(part),
    cardMapPicture(part),
    programmingPicture(part),
  ];
  return VARIANT_SHEETS.value?.variantPictures(draw, view, cardStyle) ?? draw(view, cardStyle);
}
