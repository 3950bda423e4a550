import { play } from "../play";
import { audited, audits, product, rigged, SEEDS } from "./rig";

const RANKS = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split(" ");
const DECK = product(RANKS, ["Clubs", "Diamonds", "Hearts", "Spades"]).sort();

/** What is printed when the hands start as these ranks, and input is only Enter. */
function war(yours, theirs) {
  const cards = (ranks, suit) => ranks.split(" ").map((rank) => `card(${rank}, ${suit})`);
  const hands = `You.hand add ${cards(yours, "Clubs")}; Computer.hand add ${cards(theirs, "Hearts")};`;
  const { lines, error } = play(rigged("war", { "setUp();": hands }), { input: () => "" });
  expect(error).toBeUndefined();
  return lines.slice(2).filter((line) => line && !line.startsWith("Your card"));
}

test.each(SEEDS)("game %s ends on Enter alone, and no card is lost or doubled", (seed) => {
  const { lines, error } = play(audited("war", "Dealer, Pot, You.hand, Computer.hand"), {
    seed,
    input: () => "",
  });
  expect(error).toBeUndefined();
  expect(lines.at(-2)).toMatch(/wins? the game|a draw/);
  expect([...new Set(audits(lines).map(String))]).toEqual([String(DECK)]);
});

test("a tie in a war starts another, and its winner takes all", () => {
  expect(war("5 2 2 2 9 3 3 3 Ace", "5 4 4 4 9 6 6 6 King")).toEqual([
    "War! Cards laid face down: you 3, the computer 3.",
    "War again! Cards laid face down: you 3, the computer 3.",
    "You take 18 cards. You have 18 and the computer has 0.",
    "You win the game.",
  ]);
});

test("a short hand keeps its last card to turn, and an empty one loses the war", () => {
  expect(war("5 2 3", "5 4 4 4 10")[0]).toBe("War! Cards laid face down: you 1, the computer 3.");
  expect(war("5", "5 2").at(-1)).toBe("The computer wins the game.");
  expect(war("5", "5")).toEqual(["You have both run out of cards.", "The game is a draw."]);
});

test("hands that cycle still come to an end", () => {
  expect(war("Ace 2", "3 King").at(-2)).toBe("That was round 1000, the last, so the larger hand wins.");
});
