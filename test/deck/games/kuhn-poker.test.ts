import { dealt, heightOf, refereed, stacked } from "./table";

/** The chips that change hands, and who gets them if it is not the higher card, by the bets made. */
const ENDINGS = {
  "check check": [1],
  "check bet call": [2],
  "bet call": [2],
  "check bet fold": [1, 1],
  "bet fold": [1, 0],
};

function* kuhn({ open, shuffledDeck }) {
  const hands = dealt(shuffledDeck(), 2, 1);
  const bets = [];
  while (!ENDINGS[bets.join(" ")]) {
    const seat = bets.length % 2;
    bets.push(
      yield { seat, hand: hands[seat], options: bets.includes("bet") ? ["fold", "call"] : ["check", "bet"] },
    );
  }
  if (!bets.includes("fold")) hands.forEach(([card]) => open.add(card));
  const [chips, winner = Number(heightOf(hands[1][0]) > heightOf(hands[0][0]))] = ENDINGS[bets.join(" ")];
  return { winners: [winner], scores: winner === 0 ? [chips, -chips] : [-chips, chips] };
}

test("a referee agrees with every choice and result", () => {
  refereed("kuhn-poker", kuhn, { names: ["Ann", "Ben"], games: 100 });
});

test("over every deal and every line of betting, the first player wins exactly 9 of 16", () => {
  const deals = ["JS QS", "JS KS", "QS JS", "QS KS", "KS JS", "KS QS"];
  const chanceOfAnn = (deal, bets) => {
    const { winners, options } = stacked("kuhn-poker", deal, bets);
    if (winners) return Number(winners[0] === "Ann");
    return options.reduce((sum, bet) => sum + chanceOfAnn(deal, `${bets} ${bet}`), 0) / options.length;
  };
  expect(deals.reduce((sum, deal) => sum + chanceOfAnn(deal, ""), 0) / deals.length).toBe(9 / 16);
});

test("a jack can bluff a king, and neither card is shown", () => {
  const { winners, scores, lines } = stacked("kuhn-poker", "JS KS", "bet fold");
  expect([winners, scores]).toEqual([["Ann"], [1, -1]]);
  expect(lines.join()).not.toContain("Spades");
});
