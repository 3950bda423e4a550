import { host, programOf, shareOf } from "./support";

const GAMES = 80;

const judged = (test) => `if ${test} { win(A); } win(B);`;

/** Three and a half standard errors. */
const margin = (chance) => 3.5 * Math.sqrt((chance * (1 - chance)) / GAMES);

describe("search does no better than chance at guessing", () => {
  const ALL = "card[] all = copy(deck);";
  test.each([
    [
      "a card in another's hand",
      1 / 8,
      `${ALL} shuffle(deck); give(deck, B, 1); ${judged("choose(A, all) == B.hand[0]")}`,
    ],
    [
      "a card dealt to another",
      1 / 8,
      `${ALL} deal(deck, B, 1); show(B.hand); ${judged("choose(A, all) == B.hand[0]")}`,
    ],
    ["the top card", 1 / 8, `pile all = deck; shuffle(deck); ${judged("choose(A, all) == deck[0]")}`],
    [
      "a card in a variable",
      1 / 8,
      `${ALL} shuffle(deck); card c = deck[0]; deck minus c; ${judged("choose(A, all) == c")}`,
    ],
    [
      "a card that was seen before the shuffle",
      1 / 8,
      `${ALL} show(deck); shuffle(deck); ${judged("choose(A, all) == deck[0]")}`,
    ],
    [
      "a card that was picked by number",
      1 / 8,
      `show(deck); card c = deck[random(8)]; ${judged("choose(A, deck) == c")}`,
    ],
    ["a card that another chose", 1 / 8, `card c = choose(B, deck); ${judged("choose(A, deck) == c")}`],
    [
      "a shown card that another chose",
      1 / 8,
      `show(deck); card c = choose(B, deck); ${judged("choose(A, deck) == c")}`,
    ],
    [
      "a card with a twin",
      1 / 8,
      `${ALL} deck add deck; shuffle(deck); give(deck, B, 1); ${judged("choose(A, all) == B.hand[0]")}`,
    ],
    [
      "a card of another's hand by its back",
      1 / 8,
      `shuffle(deck); give(deck, B, 8); ${judged("choose(A, B.hand) == card(King, Hearts)")}`,
    ],
    [
      "what was worked out from a hidden card",
      1 / 2,
      `shuffle(deck); bool red = deck[0].Suit == Hearts; ${judged("choose(A, [true, false]) == red")}`,
    ],
    ["a number that was drawn", 1 / 4, `int n = random(4); ${judged("choose(A, [0, 1, 2, 3]) == n")}`],
    ["a number that is yet to be drawn", 1 / 4, judged("choose(A, [0, 1, 2, 3]) == random(4)")],
    ["a shuffle to come", 1 / 8, `${ALL} card c = choose(A, all); shuffle(deck); ${judged("c == deck[0]")}`],
    ["a shuffled list", 1 / 2, `int[] ns = [0, 1]; shuffle(ns); ${judged("choose(A, [0, 1]) == ns[0]")}`],
    [
      "another's secret choice",
      1 / 3,
      `int n = choose(B, [0, 1, 2]); ${judged("choose(A, [0, 1, 2]) == n")}`,
    ],
    ["another's next choice", 1 / 3, `int n = choose(A, [0, 1, 2]); ${judged("choose(B, [0, 1, 2]) == n")}`],
    [
      "a card that only a riddle gives away, so that hardly a replay fits",
      1 / 8,
      `${ALL} shuffle(deck); int code; for c in deck { code = 8 * code + indexOf(all, c); } print(code); ${judged("choose(A, all) == deck[0]")}`,
    ],
    [
      "a card among some that are listed",
      1 / 8,
      `${ALL} shuffle(deck); print("One of", all); ${judged("choose(A, all) == deck[0]")}`,
    ],
    [
      "a card among some that are shown",
      1 / 8,
      `pile all = deck; deal(deck, B, 1); show(all); ${judged("choose(A, all) == B.hand[0]")}`,
    ],
    [
      "who has a card that was asked for",
      1 / 2,
      `shuffle(deck); give(deck, B, 4); card c = card(King, Clubs); print("Who has", c); ${judged("choose(A, [true, false]) == (c in B.hand)")}`,
    ],
  ])("%s", (_, chance, body) => {
    expect(Math.abs(shareOf(programOf(body), ["search", "random"], GAMES) - chance)).toBeLessThan(
      margin(chance),
    );
  });
});

describe("search uses what its player knows:", () => {
  const ALL = "card[] all = copy(deck); shuffle(deck);";
  test.each([
    ["its own hand", `${ALL} give(deck, A, 1); ${judged("choose(A, all) == A.hand[0]")}`],
    ["a printed card", `${ALL} print("It is", deck[0]); ${judged("choose(A, all) == deck[0]")}`],
    [
      "a card in a sentence",
      `${ALL} print("It is " + deck[0] + "."); ${judged("choose(A, all) == deck[0]")}`,
    ],
    ["a revealed hand", `${ALL} give(deck, B, 1); reveal(B.hand); ${judged("choose(A, all) == B.hand[0]")}`],
    ["the only card that it has not seen", `${ALL} give(deck, A, 7); ${judged("choose(A, all) == deck[0]")}`],
    ["a printed number", `int n = random(4); print(n); ${judged("choose(A, [0, 1, 2, 3]) == n")}`],
    [
      "a choice that was announced",
      `int n = choose(B, [0, 1, 2]); print(n); ${judged("choose(A, [0, 1, 2]) == n")}`,
    ],
  ])("%s", (_, body) => {
    expect(shareOf(programOf(body), ["search", "random"], 40)).toBe(1);
  });
});

const TRICKS = programOf(`
  shuffle(deck); give(deck, A, 3); give(deck, B, 3);
  until A.hand == empty {
    card a = choose(A, A.hand); A.hand minus a; print(A, "plays", a);
    card b = choose(B, B.hand); B.hand minus b; print(B, "plays", b);
    if b.Rank > a.Rank { B.score++; } else if a.Rank > b.Rank { A.score++; }
  }
  if A.score > B.score { win(A); } else if B.score > A.score { win(B); }`);

test("a game with output is the game without, so that a seed replays a simulation's", () => {
  for (let seed = 0; seed < 20; seed++) {
    const bots = seed % 2 ? ["random", "search"] : ["search", "search"];
    const { winners = [] } = host(TRICKS, { seed: `${seed}`, bots }).outcome;
    expect(winners).toEqual(TRICKS.play(`${seed}`, { bots }).winners.map((seat) => "AB"[seat]));
  }
});

test("the bots' recorded choices give the same game again, without a search", () => {
  const options = { bots: ["person", "search"], lines: ["0", "0", "0"] };
  const first = host(TRICKS, options);
  const again = host(TRICKS, { ...options, recalled: first.ofKind("botChoice").map(({ index }) => index) });
  expect(first.ofKind("working").length).toBeGreaterThan(0);
  expect([again.output, again.ofKind("working")]).toEqual([first.output, []]);
});
