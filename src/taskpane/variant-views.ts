// What the game's screen and the form fetch for a variant.
export { Pairs } from "./pairs";
export { aboutGame } from "./variant-about";
