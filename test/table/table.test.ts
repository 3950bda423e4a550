import { planOf, viewOf } from "../../src/games/play";
import { Table } from "../../src/table/table";
import { plainSets } from "../support/cards";
import { actionOf } from "../support/games";

beforeEach(() => jest.useFakeTimers({ now: Date.UTC(2031, 0, 2, 23, 59) }));
afterEach(() => jest.useRealTimers());

function tableWith(options) {
  let seeds = 0;
  const table = new Table({
    now: () => Date.now(),
    wall: () => Date.now(),
    after: (milliseconds, callback) => clearTimeout.bind(null, setTimeout(callback, milliseconds)),
    freshSeed: () => `fresh ${seeds++}`,
  });
  table.choose(options);
  table.dispatch({ type: "newGame" });
  const game = () => table.state.play.game;
  const press = (...presses) => presses.forEach((one) => table.dispatch(actionOf(one)));
  const finish = (secondsPerSet) => {
    while (!game().over) {
      jest.advanceTimersByTime(1000 * secondsPerSet);
      press(...plainSets(game().board)[0]);
    }
  };
  return { table, game, press, finish };
}

describe("the rival", () => {
  const seats = [{ name: "" }, { name: "" }, { name: "", computer: "hard" }];
  const withRival = () => {
    const made = tableWith({ seats, seed: "rival" });
    return { ...made, wait: planOf(made.table.state.play).wait };
  };

  test("marks its set for two seconds, during which the others are refused, and loose picks do not hold it", () => {
    const { game, press, wait } = withRival();
    jest.advanceTimersByTime(wait - 1);
    press(0, 1);
    expect(game().marks).toEqual([]);
    jest.advanceTimersByTime(1);
    const { marks } = game();
    press(5, "P1", "clear", "deal3");
    jest.advanceTimersByTime(1999);
    expect(game()).toMatchObject({ marks: { length: 3 }, player: 2, picks: [], points: [0, 0, 0] });
    jest.advanceTimersByTime(1);
    expect(game()).toMatchObject({ marks: [], points: [0, 0, 1], finds: [{ cards: marks }] });
  });

  test.each([
    ["a claim with a player", ({ press }) => press("P1"), ({ press }) => press("clear")],
    [
      "another sheet in front",
      ({ table }) => table.setBoardInView(false),
      ({ table }) => table.setBoardInView(true),
    ],
    [
      "an open question",
      ({ table }) => table.dispatch({ type: "newGame" }),
      ({ table }) => table.answer(false),
    ],
    ["a reopening", ({ table }) => table.receive({ play: table.state.play }), ({ press }) => press(0)],
  ])("waits out %s, and then takes the rest of its time", (_, hold, release) => {
    const made = withRival();
    jest.advanceTimersByTime(1000);
    hold(made);
    jest.advanceTimersByTime(600_000);
    release(made);
    jest.advanceTimersByTime(made.wait - 1001);
    expect(made.game().marks).toEqual([]);
    jest.advanceTimersByTime(1);
    expect(made.game().marks).toHaveLength(3);
  });

  test("computers alone play a game to its end", () => {
    const { game } = tableWith({
      seats: ["easy", "medium", "hard"].map((computer) => ({ name: "", computer })),
    });
    jest.runAllTimers();
    expect(game().over).toBe(true);
    expect(game().points.reduce((sum, points) => sum + points)).toBe(game().finds.length);
  });
});

describe("solitaire's clock", () => {
  test("stops while the game is paused, and goes on from the stored time", () => {
    const { table, press } = tableWith({ kind: "solitaire" });
    jest.advanceTimersByTime(3000);
    press("pause");
    jest.advanceTimersByTime(60_000);
    press("resume");
    const stored = table.state.play;
    jest.advanceTimersByTime(500);
    expect(table.elapsed).toBe(3500);
    table.receive({ play: stored });
    expect(table.elapsed).toBe(3000);
  });

  test("the ten best times are kept, fastest first", () => {
    const { table, finish } = tableWith({ kind: "solitaire" });
    for (let games = 12; games > 0; games--) {
      finish(games);
      table.dispatch({ type: "newGame" });
    }
    const { best, unlisted } = table.state.records;
    expect(best.map(({ time }) => time)).toEqual(
      unlisted
        .map(({ time }) => time)
        .sort((a, b) => a - b)
        .slice(0, 10),
    );
  });

  test.each([
    ["a hint", {}, ["hint"]],
    ["an undo", {}, [0, 1, 2, "undo"]],
    ["a typed seed", { seed: "mine" }, []],
    ["first cards", { firstCards: "7" }, []],
  ])("a game with %s is scored but is no best time", (_, options, presses) => {
    const { table, press, finish } = tableWith({ kind: "solitaire", ...options });
    press(...presses);
    finish(1);
    expect(table.state.records).toMatchObject({ best: [], unlisted: [{ game: "Solitaire" }] });
  });
});

test("today's puzzle has the local date for its seed", () => {
  expect(tableWith({ kind: "puzzle" }).game().seed).toBe("2031-01-02");
  expect(tableWith({ kind: "puzzle", daily: false }).game().seed).toBe("fresh 0");
});

test("the next game keeps the players and the way to pick, but has a fresh deal", () => {
  const { table, game } = tableWith({ players: 2, picking: "1994", seed: " mine ", firstCards: "80" });
  expect(game().seed).toBe("mine");
  table.dispatch({ type: "newGame" });
  table.dispatch({ type: "newGame" });
  expect([game().seed, game().picking, viewOf(game()).seats.length]).toEqual(["fresh 0", "1994", 2]);
  expect(game().board[0]).not.toBe(80);
});

test.each([
  [{ kind: "duel", target: "0" }, "from 1 to 9999"],
  [{ kind: "duel", target: "ten" }, '"ten"'],
  [{ seed: "x".repeat(501) }, "501 characters"],
])("the options %j are refused with the cause", (options, cause) => {
  const { state } = tableWith(options).table;
  expect([state.play, state.optionsError]).toEqual([undefined, expect.stringContaining(cause)]);
});
