import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { randomFrom } from "../../src/cards/shuffle";
import { advance, planOf, viewOf } from "../../src/games/play";
import { momentsOf } from "../../src/games/review";
import { GAME_FORMAT } from "../../src/save/game";
import { PREFERENCES_FORMAT, USUAL_PREFERENCES } from "../../src/save/preferences";
import { RECORDS_FORMAT } from "../../src/save/records";
import { gamePictures } from "../../src/sheets/game";
import { NOTHING_CUSTOM } from "../../src/sheets/looks";
import { actionOf } from "../support/games";

// These samples are what released versions stored. Add to them, and never change one.
const FIXTURES = path.join(__dirname, "fixtures");
const FORMATS = { game: GAME_FORMAT, preferences: PREFERENCES_FORMAT, records: RECORDS_FORMAT };
const sample = (name) => readFileSync(path.join(FIXTURES, name), "utf8");

test.each(readdirSync(FIXTURES))("the sample %s opens whole", (name) => {
  const format = FORMATS[name.split("-")[0]];
  expect(JSON.parse(format.make(format.parse(sample(name)).value))).toEqual(JSON.parse(sample(name)));
});

test("a stored claim goes on where it stopped", () => {
  const play = GAME_FORMAT.parse(sample("game-1-classic.json")).value;
  expect(advance(play, actionOf("clear"), 0).play.game).toMatchObject({
    points: [1, -1, 0],
    seats: [{ name: "Ann" }, {}, {}],
  });
});

test.each([
  ["a doubled card", (game) => (game.deck[80] = game.deck[0]), "a card is there twice"],
  ["a card that was never dealt", (game) => (game.board[5] = game.deck[80]), "its cards do not add up"],
  ["a pick that is not on the board", (game) => (game.picks = [game.deck[80]]), "its cards do not add up"],
  ["a lost card", (game) => (game.dealt += 3), "it could not have been played"],
  ["points for an empty seat", (game) => game.points.push(0), "its players do not add up"],
  ["an unknown game", (game) => (game.kind = "poker"), "game.kind has a wrong value"],
])("a save with %s is damaged", (_, spoil, detail) => {
  const save = JSON.parse(sample("game-1-classic.json"));
  spoil(save.game);
  expect(GAME_FORMAT.parse(JSON.stringify(save)).error).toEqual({ reason: "damaged", detail });
});

test("a save with any one value spoilt is either refused or can be shown and played", () => {
  const random = randomFrom("spoil");
  const junk = [null, -1, 0, 1, 2, 3, 80, 1e21, 0.5, "", "easy", true, false, [], [0], {}, undefined];
  const looks = { preferences: USUAL_PREFERENCES, custom: NOTHING_CUSTOM };
  const slots = (node) =>
    node && typeof node === "object"
      ? Object.keys(node).flatMap((key) => [[node, key], ...(key === "deck" ? [] : slots(node[key]))])
      : [];
  const verdicts = { refused: 0, played: 0 };
  for (const name of readdirSync(FIXTURES).filter((name) => name.startsWith("game"))) {
    for (let run = 0; run < 600; run++) {
      const save = JSON.parse(sample(name));
      const [node, key] = slots(save)[random(slots(save).length)];
      node[key] = junk[random(junk.length)];
      let { value: play } = GAME_FORMAT.parse(JSON.stringify(save));
      verdicts[play ? "played" : "refused"]++;
      for (const press of play ? ["hint", 0, 1, 2, "P1", "undo", "next", "noSet", "deal3"] : []) {
        play = advance(play, actionOf(press), 0).play;
        expect(() => [planOf(play), momentsOf(viewOf(play.game))]).not.toThrow();
        expect(GAME_FORMAT.parse(GAME_FORMAT.make(play)).ok).toBe(true);
      }
      if (play) expect(JSON.stringify(gamePictures(play, looks)[1].cells)).not.toMatch(/undefined|NaN/);
    }
  }
  expect(Math.min(verdicts.refused, verdicts.played)).toBeGreaterThan(100);
});
