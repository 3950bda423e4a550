import { GAMES } from "../../../src/deck";
import { play } from "../play";
import { audited, audits, product, rigged, SEEDS } from "./rig";

const COLORS = ["Red", "Yellow", "Green", "Blue"];
const PAIRED = product(COLORS, [..."123456789", "Skip", "Reverse", "Draw Two"]);
const WILD = Array(4).fill(["Wild Card", "Wild Draw Four"]).flat();
const DECK = [...product(COLORS, ["0"]), ...PAIRED, ...PAIRED, ...WILD].sort();

/** A person who tries each card in turn, and draws when all are refused. */
function person() {
  let [hand, next] = [undefined, 0];
  return (prompt, { layouts }) => {
    if (prompt.startsWith("Which color")) return "g";
    if (prompt.startsWith("Play it")) return "yes";
    if (hand !== layouts.at(-1)) [hand, next] = [layouts.at(-1), 0];
    return next < hand.cards.length ? String(next++) : "d";
  };
}

/** What happens from a given table, on a Red 5, until the person's `input` runs out and they quit. */
function script(input, table) {
  const piles = {
    "You.hand": `${table.yours}, Blue 1, Blue 2`,
    "Ada.hand": "Red 1, Green 1, Yellow 3, Yellow 4",
    "Ben.hand": "Red 2, Green 2, Yellow 6, Yellow 7",
    Stock: table.stock ?? "Yellow 8, Yellow 8, Yellow 9, Yellow 9",
    Played: table.played ?? "Red 5",
  };
  const cards = (texts) => texts.replace(/(\w+) ([^,]+)/g, 'card($1, "$2")') || "empty";
  const setUp = Object.entries(piles).map(([pile, texts]) => `${pile} add ${cards(texts)};`);
  const source = rigged("uno", { "setUp();": `${setUp.join(" ")} color = Red;` });
  const { lines, error } = play(source, { input: [...input, "quit"] });
  expect(error).toBeUndefined();
  return lines.slice(5, -1).filter((line) => line !== "");
}

test.each(SEEDS)("game %s has a winner, and none of the 108 cards is lost or doubled", (seed) => {
  const source = audited("uno", "Stock, Played, You.hand, Ada.hand, Ben.hand");
  const { lines, error } = play(source, { seed, input: person() });
  expect(error).toBeUndefined();
  expect(lines.at(-2)).toMatch(/wins? the game/);
  expect(DECK).toHaveLength(108);
  expect([...new Set(audits(lines).map(String))]).toEqual([String(DECK)]);
});

test.each(SEEDS)("in game %s, a computer's card is seen only when it is played", (seed) => {
  const { lines, layouts } = play(GAMES.get("uno"), { seed, input: person() });
  expect(new Set(layouts.map(({ title }) => title))).toEqual(new Set(["Your hand"]));
  const telling = lines.filter((line) => DECK.some((card) => line.includes(card)));
  expect(telling.filter((line) => !/^You|^(Ada|Ben) plays|The top card is/.test(line))).toEqual([]);
});

test("Skip takes the next player's turn", () => {
  expect(script(["0"], { yours: "Red Skip" }).slice(0, 3)).toEqual([
    "You play Red Skip.",
    "Ada loses a turn.",
    "Ben plays Red 2.",
  ]);
});

test("Reverse turns the order of play round", () => {
  expect(script(["0"], { yours: "Red Reverse" }).slice(1, 4)).toEqual([
    "Play changes direction.",
    "Ben plays Red 2.",
    "Ada plays Red 1.",
  ]);
});

test("Draw Two costs the next player two cards and a turn", () => {
  expect(script(["0"], { yours: "Red Draw Two" }).slice(1)).toEqual([
    "Ada draws 2 cards instead of playing.",
    "Ben plays Red 2.",
    "Ada has 6 cards. Ben has 3 cards. The top card is Red 2.",
  ]);
});

test("Wild sets the color", () => {
  expect(script(["0", "pink", "Green"], { yours: "Wild Card" }).slice(1, 3)).toEqual([
    "You choose Green.",
    "Ada plays Green 1.",
  ]);
});

test("Wild Draw Four sets the color, and costs the next player four cards and a turn", () => {
  expect(script(["0", "green"], { yours: "Wild Draw Four" }).slice(1)).toEqual([
    "You choose Green.",
    "Ada draws 4 cards instead of playing.",
    "Ben plays Green 2.",
    "Ada has 8 cards. Ben has 3 cards. The top card is Green 2.",
  ]);
});

test("a play against the rules is refused, and the turn is kept", () => {
  expect(script(["0", "2", "4", "1"], { yours: "Wild Draw Four, Red 9" }).slice(0, 4)).toEqual([
    "You cannot play that: Wild Draw Four is only for when you hold no Red card.",
    "You cannot play that: Blue 1 matches neither Red nor 5.",
    "That is not a choice. Your cards are numbered from 0 to 3.",
    "You play Red 9.",
  ]);
});

test("an empty stock is refilled from the played cards, all but the top one", () => {
  expect(script(["d"], { yours: "Blue 3", stock: "", played: "Green 7, Red 5" }).slice(0, 3)).toEqual([
    "The played cards are shuffled into a new stock.",
    "You draw Green 7, which you cannot play.",
    "Ada plays Red 1.",
  ]);
  expect(script(["d"], { yours: "Blue 3", stock: "" })[0]).toBe("You find no card left to draw.");
});

test("a drawn card that fits may be played at once, or kept", () => {
  const table = { yours: "Blue 3", stock: "Red 7" };
  expect(script(["d", "yes"], table)[1]).toBe("You play Red 7.");
  expect(script(["d", "no"], table)[1]).toBe("Ada plays Red 1.");
});
