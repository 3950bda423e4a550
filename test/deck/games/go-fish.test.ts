import { dealt, NAMES, rankOf, RANKS, refereed, remove, seatsWith, stacked } from "./table";

function* goFish({ seats, open, shuffledDeck }) {
  const deck = shuffledDeck();
  const hands = dealt(deck, seats, seats <= 3 ? 7 : 5);
  const scores = hands.map(() => 0);
  const held = (hand, rank) => hand.filter((card) => rankOf(card) === rank);
  for (let seat = 0; ;) {
    for (const [owner, hand] of hands.entries()) {
      for (const rank of RANKS.filter((each) => held(hand, each).length === 4)) {
        for (const card of held(hand, rank)) open.add(remove(hand, card));
        scores[owner]++;
      }
      if (hand.length === 0) hand.push(...deck.splice(0, 1));
    }
    if (hands.flat().length === 0) return { winners: seatsWith(scores, Math.max), scores };
    while (hands[seat].length === 0) seat = (seat + 1) % seats;
    const hand = hands[seat];
    const rank = yield { seat, hand, options: [...new Set(hand.map(rankOf))] };
    const others = NAMES.filter((_, other) => other !== seat && hands[other]?.length > 0);
    const asked = hands[NAMES.indexOf(others.length > 1 ? yield { seat, hand, options: others } : others[0])];
    const handed = held(asked, rank).map((card) => remove(asked, card));
    const got = handed.length > 0 ? handed : deck.splice(0, 1);
    hand.push(...got);
    for (const card of held(got, rank)) open.add(card);
    if (held(got, rank).length === 0) seat = (seat + 1) % seats;
  }
}

test.each([2, 3, 4, 5, 6])("a referee agrees with every choice and result for %i players", (players) => {
  expect(refereed("go-fish", goFish, { names: NAMES.slice(0, players), games: 6 })).toContain("Go fish!");
});

const HANDS = "2C 2D 5C 5D 5H KC AC  2H 2S 7C 7D 7H KD KH";
const fish = (rest, answers) => stacked("go-fish", `${HANDS} ${rest}`, answers);

test("only a rank in the hand may be asked for", () => {
  expect(fish("").options).toEqual(["2", "5", "King", "Ace"]);
});

test("every card of the rank is handed over, four make a book, and the asker goes again", () => {
  expect(fish("", "2")).toMatchObject({ player: "Ann", scores: [1, 0], options: ["5", "King", "Ace"] });
});

test("fishing keeps the turn only if it brings the rank asked for", () => {
  expect(fish("AD", "Ace")).toMatchObject({ player: "Ann", scores: [0, 0] });
  expect(fish("5S", "Ace")).toMatchObject({ player: "Ben", scores: [1, 0] });
});

test("a book in the deal is laid down, and an emptied hand draws a card", () => {
  const deal = "2C 2D 2H 2S 5C 5D 5H  5S 7C 7D 7H KC KD KH  9C";
  expect(stacked("go-fish", deal).scores).toEqual([1, 0]);
  expect(stacked("go-fish", deal, "5")).toMatchObject({ player: "Ann", scores: [2, 0], options: ["9"] });
});
