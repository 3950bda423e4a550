import { check, GAMES } from "../../../src/deck";
import { findGame, titleOf } from "../../../src/deck/games/games";

test.each([
  ["crazy-eights", ["Crazy Eights", "crazyeights", " CRAZY_EIGHTS ", "8s", "Crazy 8s"]],
  ["go-fish", ["go fish", "GoFish"]],
  ["blackjack", ["Black Jack"]],
  ["kuhn-poker", ["Kuhn"]],
  [undefined, ["", "poker", "constructor", "hearts.deck"]],
])("%s is found for %j", (name, spellings) => {
  expect(spellings.map(findGame)).toEqual(spellings.map(() => name));
});

test("every game is found by its title", () => {
  expect(titleOf("kuhn-poker")).toBe("Kuhn Poker");
  expect([...GAMES.keys()].map(titleOf).map(findGame)).toEqual([...GAMES.keys()]);
});

test.each([
  ["crazy-eights", 2, 6, 3],
  ["go-fish", 2, 6, 3],
  ["blackjack", 2, 2, 2],
  ["agram", 2, 5, 4],
  ["hearts", 4, 4, 4],
  ["kuhn-poker", 2, 2, 2],
])("random games of %s end, for %i to %i seats, and usually have %i", (name, least, most, usual) => {
  const { program } = check(GAMES.get(name));
  expect(program.play("usual").seats).toHaveLength(usual);
  for (let players = least; players <= most; players++) {
    for (let game = 0; game < 20; game++) {
      const { end, seats } = program.play(`game ${game}`, { players });
      expect([end, seats.length]).toEqual([expect.stringMatching(/^(win|draw)$/), players]);
    }
  }
});
