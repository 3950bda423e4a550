import { heightOf, rankOf, refereed, stacked } from "./table";

function totalOf(hand) {
  let total = hand.reduce(
    (sum, card) => sum + (rankOf(card) === "Ace" ? 11 : Math.min(10, heightOf(card) + 2)),
    0,
  );
  for (const card of hand) if (total > 21 && rankOf(card) === "Ace") total -= 10;
  return total;
}

const strengthOf = (hand) =>
  totalOf(hand) > 21 ? 0 : totalOf(hand) === 21 && hand.length === 2 ? 22 : totalOf(hand);

function* blackjack({ open, shuffledDeck }) {
  const deck = shuffledDeck();
  const faceUp = () => (open.add(deck[0]), deck.shift());
  const [hand, dealer] = [
    [faceUp(), faceUp()],
    [faceUp(), deck.shift()],
  ];
  while (totalOf(hand) < 21 && (yield { seat: 0, hand, options: ["hit", "stand"] }) === "hit")
    hand.push(faceUp());
  if (totalOf(hand) > 21) return { winners: [1] };
  open.add(dealer[1]);
  while (strengthOf(hand) < 22 && totalOf(dealer) <= 16) dealer.push(faceUp());
  const lead = strengthOf(hand) - strengthOf(dealer);
  return { winners: lead === 0 ? [] : [lead > 0 ? 0 : 1] };
}

test("a referee agrees with every choice and result", () => {
  const printed = refereed("blackjack", blackjack, { names: ["Ann", "Dealer"], games: 300 });
  for (const line of ["Ann is bust", "Dealer is bust", "Ann has blackjack", "Dealer has blackjack"])
    expect(printed).toContain(line);
});

test.each([
  ["a blackjack wins at once, and the dealer does not draw", "AS KS 5C 6C 10C", "", ["Ann"]],
  ["two blackjacks are a draw", "AS KS AC 10C", "", []],
  ["the dealer's blackjack beats 21 in three cards", "5S 6S AC 10C KS", "hit", ["Dealer"]],
  ["equal totals are a draw", "10S 8S 9C 9D", "stand", []],
  ["the dealer stands on a soft 17", "10S 8S AC 6C 4C", "stand", ["Ann"]],
  ["the dealer draws on 16, even when ahead", "10S 2S 10C 6C KC", "stand", ["Ann"]],
  ["a bust loses before the dealer draws", "10S 6S 10C 6C KS KC", "hit", ["Dealer"]],
  ["aces fall to 1 as needed", "AS AH 10C 9C KS 8S", "hit hit stand", ["Ann"]],
])("%s", (_, deal, answers, winners) => {
  expect(stacked("blackjack", deal, answers).winners).toEqual(winners);
});

test("the dealer's second card lies face down", () => {
  const { piles } = stacked("blackjack", "10S 8S 9C 9D").table;
  expect(piles.find(({ title }) => title === "Dealer")).toMatchObject({
    cards: [{ text: "9 Clubs" }],
    faceDown: 1,
  });
});
