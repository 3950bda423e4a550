import { emptyContents } from "../../src/save/store";
import { GameSession } from "../../src/session/game-session";
import { plainSets } from "./cards";
import { pressOf } from "./games";

/** A store that is no workbook. */
export class MemoryStore {
  contents = emptyContents();

  append(log, entries) {
    this.contents[log].entries.push(...entries);
  }

  replace(log, entries) {
    this.contents[log] = { entries: [...entries], cutShort: false };
  }
}

/** A clock on jest's fake timers. */
export function fakeClock() {
  let seeds = 0;
  return {
    now: () => Date.now(),
    wall: () => Date.now(),
    after: (milliseconds, callback) => clearTimeout.bind(null, setTimeout(callback, milliseconds)),
    freshSeed: () => `fresh ${seeds++}`,
  };
}

let writers = 0;

/** A session on jest's fake timers, opened on a store. With a form, it starts that game. */
export function openSession(form, store = new MemoryStore()) {
  const clock = fakeClock();
  const session = new GameSession(clock, store, { writer: `w${writers++}`, device: "test" });
  session.load(store.contents);
  if (form) {
    session.fillIn(form);
    session.dispatch({ type: "newGame" });
  }
  const game = () => session.state.play.game;
  const press = (...presses) => presses.forEach((one) => session.dispatch(pressOf(one)));
  const finish = (secondsPerSet) => {
    while (!game().over) {
      jest.advanceTimersByTime(1000 * secondsPerSet);
      press(...plainSets(game().board)[0]);
    }
  };
  return { session, store, game, press, finish };
}
