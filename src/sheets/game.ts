import { type Play, viewOf } from "../games/play";
import { boardPicture } from "./board";
import { cardsPicture } from "./cards";
import { instructionsPicture } from "./instructions";
import type { Looks } from "./looks";
import { boardMapPicture, cardMapPicture } from "./maps";
import type { Picture } from "./picture";
import { programmingPicture } from "./programming";

/** The six sheets of a game, in the order of their tabs. */
export function gamePictures(play: Play, looks: Looks): Picture[] {
  const view = viewOf(play.game);
  return [
    instructionsPicture(looks),
    boardPicture(play, view, looks),
    cardsPicture(looks),
    boardMapPicture(view),
    cardMapPicture(view),
    programmingPicture(view),
  ];
}
