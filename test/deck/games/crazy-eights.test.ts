import { cards, dealt, NAMES, rankOf, refereed, remove, seatsWith, stacked, suitOf, SUITS } from "./table";

function* crazyEights({ seats, open, shuffledDeck }) {
  const deck = shuffledDeck();
  const hands = dealt(deck, seats, seats === 2 ? 7 : 5);
  while (rankOf(deck[0]) === "8") deck.push(deck.shift());
  open.add(deck[0]);
  let [rank, suit] = deck.shift().split(" ");
  const fits = (card) => [rank, "8"].includes(rankOf(card)) || suitOf(card) === suit;
  for (let seat = 0; deck.length > 0 || hands.flat().some(fits); seat = (seat + 1) % seats) {
    const hand = hands[seat];
    while (deck.length > 0 && !hand.some(fits)) hand.push(deck.shift());
    if (!hand.some(fits)) continue;
    const card = remove(hand, yield { seat, hand, options: hand.filter(fits) });
    open.add(card);
    if (hand.length === 0) break;
    [rank, suit] = card.split(" ");
    if (rank === "8") suit = yield { seat, hand, options: SUITS };
  }
  const sizes = hands.map((hand) => hand.length);
  return { winners: seatsWith(sizes, Math.min) };
}

test.each([2, 3, 4, 5, 6])("a referee agrees with every choice and result for %i players", (players) => {
  expect(refereed("crazy-eights", crazyEights, { names: NAMES.slice(0, players), games: 12 })).toContain(
    "names",
  );
});

const HANDS = "2C 5H 8S 9D 10D JD QD  3S 4S 6S 7S 9S 10S JS";
const eights = (rest, answers, options) => stacked("crazy-eights", `${HANDS} ${rest}`, answers, options);

test("a card must match the suit or the rank, or be an eight", () => {
  expect(eights("5C").options).toEqual(cards("2C 5H 8S"));
});

test("an eight does not start the game", () => {
  expect(eights("8C 8H KH").table.piles).toMatchObject([
    { title: "Top card", cards: [{ text: "King Hearts" }] },
  ]);
});

test("after an eight the named suit counts, and a player draws until one comes", () => {
  const { options, table, lines } = eights("5C KS AC KH AH", "8S Hearts");
  expect(options).toEqual(cards("KH"));
  expect(table.hand).toHaveLength(10);
  expect(lines.at(-1)).toBe("Ben cannot play, and draws 3 cards.");
});

test("when nobody can play the fewest cards win, and a tie is shared", () => {
  const blocked = (hands, answers) =>
    stacked("crazy-eights", `${hands} AC`, answers, { isWhole: true }).winners;
  expect(blocked("2D 3D 4D 5D 6D 7D KC  2S 3S 4S 5S 6S 7S 9S", "KC")).toEqual(["Ann"]);
  expect(blocked("2D 3D 4D 5D 6D 7D 9D  2S 3S 4S 5S 6S 7S 9S", "")).toEqual(["Ann", "Ben"]);
});
