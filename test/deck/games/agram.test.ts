import { product } from "./rig";
import { cards, dealt, NAMES, refereed, remove, stacked, suitOf, SUITS, takerOf } from "./table";

const DECK = product("3 4 5 6 7 8 9 10 Ace".split(" "), SUITS).filter((card) => card !== "Ace Spades");

function* agram({ seats, open, shuffledDeck }) {
  const deck = shuffledDeck();
  expect(deck.toSorted()).toEqual(DECK.toSorted());
  const hands = dealt(deck, seats, 6);
  let leader = 0;
  while (hands[0].length > 0) {
    const trick = [];
    while (trick.length < seats) {
      const seat = (leader + trick.length) % seats;
      const hand = hands[seat];
      const following = hand.filter((card) => trick[0] && suitOf(card) === suitOf(trick[0]));
      trick.push(remove(hand, yield { seat, hand, options: following.length > 0 ? following : hand }));
      open.add(trick.at(-1));
    }
    leader = (leader + takerOf(trick)) % seats;
  }
  return { winners: [leader] };
}

test.each([2, 3, 4, 5])("a referee agrees with every choice and result for %i players", (players) => {
  refereed("agram", agram, { names: NAMES.slice(0, players), games: 15 });
});

const DEAL = "AC 10C 9C 8C 3D 3H  7C 6C AD 10S 9S 4H";

test("a player must follow suit, and otherwise may play anything", () => {
  expect(stacked("agram", DEAL, "AC").options).toEqual(cards("6C 7C"));
  expect(stacked("agram", DEAL, "AC 6C 10C 7C 9C").options).toEqual(cards("AD 4H 9S 10S"));
});

test("the ace is high, but only in the suit led", () => {
  expect(stacked("agram", DEAL, "3D AD").player).toBe("Ben");
  expect(stacked("agram", DEAL, "AC 6C 10C 7C 8C AD").player).toBe("Ann");
});

test("the last trick beats the other five", () => {
  expect(stacked("agram", DEAL, "AC 6C 10C 7C 9C AD 8C 9S 3D 10S 3H 4H").winners).toEqual(["Ben"]);
});

test("the trick lies on the table", () => {
  const { table } = stacked("agram", DEAL, "AC 6C 10C");
  expect(table.piles).toMatchObject([{ title: "Trick", cards: [{ text: "10 Clubs" }], faceDown: 0 }]);
});
