import { type Play, viewOf } from "../games/play";
import { boardPicture } from "./board";
import { cardsPicture } from "./cards";
import { instructionsPicture } from "./instructions";
import type { CardStyle } from "./card-style";
import { boardMapPicture, cardMapPicture } from "./maps";
import type { Picture } from "./picture";
import { programmingPicture } from "./programming";

/** The six sheets of a game, in the order of their tabs. */
export function gamePictures(play: Play, cardStyle: CardStyle): Picture[] {
  const view = viewOf(play);
  return [
    instructionsPicture(cardStyle),
    boardPicture(play, view, cardStyle),
    cardsPicture(cardStyle),
    boardMapPicture(view),
    cardMapPicture(view),
    programmingPicture(view),
  ];
}
