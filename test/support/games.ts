import { NAMES } from "../../src/cards/names";
import { advance, startPlay, viewOf } from "../../src/games/play";
import { messageOf } from "../../src/games/words";
import { plainSets } from "./cards";
import { PLACES } from "./model";

export const PEOPLE = [{ name: "" }, { name: "" }, { name: "" }];

export const SETUP = {
  seed: "test",
  first: [],
  arranged: false,
  seats: PEOPLE,
  picking: "quick",
  level: "hard",
  target: 10,
};

/** A place, a cell of the Board, "P1" to "P3" or a command, as an action. */
export function actionOf(press) {
  if (typeof press === "object") return press;
  if (typeof press === "number") return { type: "card", place: press };
  if (PLACES.includes(press)) return { type: "card", place: PLACES.indexOf(press) };
  return /^P\d$/.test(press) ? { type: "player", seat: press[1] - 1 } : { type: "command", command: press };
}

/** A game without a table or a workbook. Each press takes a second. */
export class Bench {
  constructor(kind, setup = {}) {
    const started = startPlay(kind, { ...SETUP, ...setup });
    if (!started.ok) throw new Error(started.error);
    this.play = started.value;
  }

  get game() {
    return this.play.game;
  }

  get view() {
    return viewOf(this.game);
  }

  get sets() {
    return plainSets(this.game.board);
  }

  /** Three places that are no set. */
  get miss() {
    return [0, 1, this.sets.some((set) => set.join() === "0,1,2") ? 3 : 2];
  }

  message(face = "letters") {
    return messageOf(this.play, this.view, { face, colours: NAMES[face].colour });
  }

  press(...presses) {
    for (const press of presses)
      Object.assign(this, advance(this.play, actionOf(press), this.play.elapsed + 1000));
    return this;
  }

  expectRefused(press, reason) {
    const before = this.game;
    this.press(press);
    expect([this.refused, this.game]).toEqual([true, before]);
    expect(this.message()).toContain(reason);
  }
}
