import { cards, dealt, refereed, remove, seatsWith, stacked, suitOf, takerOf } from "./table";

const costOf = (card) => (card === "Queen Spades" ? 13 : Number(suitOf(card) === "Hearts"));

function legalCards(hand, trick, played) {
  const rules = [
    (card) => played.length > 0 || card === "2 Clubs",
    (card) => trick.length === 0 || suitOf(card) === suitOf(trick[0]),
    (card) => played.length >= 4 || costOf(card) === 0,
    (card) => trick.length > 0 || suitOf(card) !== "Hearts" || played.some((old) => suitOf(old) === "Hearts"),
  ];
  return rules.reduce((left, rule) => (left.some(rule) ? left.filter(rule) : left), hand);
}

function* hearts({ open, shuffledDeck }) {
  const scores = [0, 0, 0, 0];
  for (let deal = 0; Math.max(...scores) < 100; deal++) {
    const hands = dealt(shuffledDeck(), 4, 13);
    if (deal % 4 < 3) {
      const passed = [[], [], [], []];
      for (const [seat, hand] of hands.entries()) {
        const parcel = passed[(seat + [1, 3, 2][deal % 4]) % 4];
        while (parcel.length < 3) {
          parcel.push(remove(hand, yield { seat, hand, options: hand }));
          // The last deal's cards are secrets again, now that its last lines have been checked.
          open.clear();
        }
      }
      hands.forEach((hand, seat) => hand.push(...passed[seat]));
    }
    const [played, taken] = [[], [0, 0, 0, 0]];
    let leader = hands.findIndex((hand) => hand.includes("2 Clubs"));
    while (played.length < 52) {
      const trick = [];
      while (trick.length < 4) {
        const seat = (leader + trick.length) % 4;
        const hand = hands[seat];
        const card = remove(hand, yield { seat, hand, options: legalCards(hand, trick, played) });
        if (played.length === 0) open.clear();
        open.add(card);
        trick.push(card);
        played.push(card);
      }
      leader = (leader + takerOf(trick)) % 4;
      for (const card of trick) taken[leader] += costOf(card);
    }
    taken.forEach((points, seat) => (scores[seat] += taken.includes(26) ? 26 - points : points));
  }
  return { winners: seatsWith(scores, Math.min), scores };
}

test("a referee agrees with every choice and result", () => {
  const printed = refereed("hearts", hearts, { names: ["North", "East", "South", "West"], games: 6 });
  expect(printed).toContain("Deal 5");
});

const suit = (letter, ranks = "2 3 4 5 6 7 8 9 10 J Q K A") => ranks.replace(/\S+/g, `$&${letter}`);
const BY_SUIT = ["C", "D", "H", "S"].map((letter) => suit(letter)).join(" ");
const unpassed = (deal, answers, edits) =>
  stacked("hearts", deal, answers, { players: 4, edits: { "[1, -1, 2, 0]": "[0, 0, 0, 0]", ...edits } });

test("the first pass goes to the left, and whoever then holds the two of clubs leads it", () => {
  const { player, options, table } = stacked("hearts", BY_SUIT, "2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S", {
    players: 4,
  });
  expect([player, options]).toEqual(["East", ["2 Clubs"]]);
  expect(table.hand.map(({ text }) => text)).toEqual(cards(`2C 3C 4C ${suit("D", "5 6 7 8 9 10 J Q K A")}`));
});

test("points may go on the first trick only from a hand that has nothing else", () => {
  expect(unpassed(BY_SUIT, "2C 2D").options).toEqual(cards(suit("H")));
  expect(unpassed(BY_SUIT, "2C 2D 2H").options).toEqual(cards(suit("S", "2 3 4 5 6 7 8 9 10 J K A")));
});

test("a heart may be led only once one has been played, and the queen of spades does not count", () => {
  const deal = `2C AC KC QC JC 10C 9C 8C 7C 6C 5C 4C 2H  3C 3H ${suit("D", "4 5 6 7 8 9 10 J Q K A")}
    2D 3D ${suit("H", "4 5 6 7 8 9 10 J Q K A")}  ${suit("S")}`;
  const afterQueen = "2C 3C 2D 2S  4D 3D QS AC";
  expect(unpassed(deal, afterQueen).options).toEqual(cards(suit("D", "5 6 7 8 9 10 J Q K A")));
  expect(unpassed(deal, `${afterQueen}  5D 4H 3S KC`).options).toContain("3 Hearts");
});

test("shooting the moon gives the others 26 each", () => {
  const tricks = "2 3 4 5 6 7 8 9 10 J Q K A".replace(/\S+/g, "$&C $&D $&H $&S");
  const { scores, winners, lines } = unpassed(BY_SUIT, tricks, { "limit = 100": "limit = 26" });
  expect([scores, winners]).toEqual([[0, 26, 26, 26], ["North"]]);
  expect(lines).toContain("North shoots the moon!");
});
