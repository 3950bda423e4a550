// The player and the computer take turns on nine cards.
import type { Card } from "../cards/card";
import { dealOrder } from "../cards/deal";
import { findSet, findSets } from "../cards/set";
import { randomFrom, shuffled } from "../cards/shuffle";
import { ok } from "../text/result";
import type { Level, Rules, Step, Tableau } from "./game";
import type { Outcome } from "./outcome";
import * as tableau from "./tableau";
import { refuse } from "./tableau";

/** While cards are marked, they are the computer's set, and the game waits for Next. */
export interface Duel extends Tableau {
  kind: "duel";
  points: number[];
  level: Level;
  target: number;
  /** Counts the player's answers, so that each turn has its own luck. */
  turn: number;
}

/** A game part-way through a press, with what there is to say so far. */
type Turn = { game: Duel; said: Outcome[] };

const [PERSON, COMPUTER] = [0, 1];
const SIZE = 9;
/** All the sets of a duel to ten. The save goes out with every press, so it must not grow without end. */
const FINDS_KEPT = 19;
const PERCENT_OVERLOOKED: Record<Level, number> = { easy: 50, medium: 25, hard: 0 };

export const USUAL_TARGET = 10;
export const HIGHEST_TARGET = 9999;

export const duel: Rules<Duel> = {
  start({ seed, first, level, target }) {
    const laid = tableau.layOut(seed, dealOrder(seed, first), SIZE);
    const game: Duel = {
      kind: "duel",
      ...laid,
      board: rowByRow(laid.board),
      points: [0, 0],
      level,
      target,
      turn: 0,
    };
    return ok({ game, said: [{ kind: "yourTurn" }] });
  },

  act(game, action, elapsed) {
    const command = action.type === "command" ? action.command : undefined;
    if (game.marks.length > 0) return command === "next" ? takeMarked(game, elapsed) : refuse("pressNext");
    if (action.type === "card")
      return tableau.pickAlone(game, action.place, (picked) => judge(picked, elapsed));
    if (command === "clear") return tableau.clearPicks(game);
    if (command === "noSet") return answerNoSet({ ...game, picks: [], missed: false }, elapsed);
    return refuse(command === "next" ? "nothingNext" : "noSuchCommand");
  },

  view: (game) => ({
    ...game,
    title: "Duel",
    seats: [
      { name: "You", points: game.points[PERSON], computer: false, pressable: false },
      { name: "Computer", points: game.points[COMPUTER], computer: true, pressable: false },
    ],
    commands: ["clear", "noSet", "next"],
    status: { kind: "target", count: game.target },
    counter: tableau.deckCounter(game),
  }),

  setup: ({ level, target }) => ({ level, target }),
};

/** Places run down the columns, but a duel's cards are laid across the rows. */
const rowByRow = (cards: readonly Card[]): Card[] =>
  cards.map((_, place) => cards[3 * (place % 3) + Math.floor(place / 3)]);

function judge(game: Duel, elapsed: number): Step<Duel> {
  const [closed, verdict] = tableau.closeClaim(game);
  if (closed.missed) return computerTurn({ game: closed, said: [verdict] }, elapsed);
  const found = recordFind(closed, game.picks, PERSON, elapsed);
  return computerTurn(
    replace(score({ game: found, said: [verdict, { kind: "pointWon" }] }, PERSON), game.picks),
    elapsed,
  );
}

function answerNoSet(game: Duel, elapsed: number): Step<Duel> {
  if (findSet(game.board)) return computerTurn({ game, said: [{ kind: "overlooked" }] }, elapsed);
  const scored = score({ game, said: [{ kind: "noSetWas" }, { kind: "pointWon" }] }, PERSON);
  return computerTurn(scored.game.over ? scored : dealNine(scored), elapsed);
}

function computerTurn(before: Turn, elapsed: number): Turn {
  if (before.game.over) return before;
  const game = { ...before.game, turn: before.game.turn + 1 };
  const saying = (outcome: Outcome): Outcome[] => [...before.said, outcome];
  const sets = findSets(game.board);
  if (sets.length === 0) return dealNine({ game, said: saying({ kind: "computerFoundNone" }) });
  const random = randomFrom(`${game.seed}/turn ${game.turn}`);
  if (random(100) < PERCENT_OVERLOOKED[game.level]) return { game, said: saying({ kind: "computerPassed" }) };
  const marks = tableau.cardsAt(game.board, sets[random(sets.length)]);
  const took = score(
    { game: { ...game, marks }, said: saying({ kind: "computerTook", cards: marks }) },
    COMPUTER,
  );
  if (!took.game.over) return { ...took, said: [...took.said, { kind: "pressNext" }] };
  return { ...took, game: { ...recordFind(took.game, marks, COMPUTER, elapsed), marks } };
}

function takeMarked(game: Duel, elapsed: number): Turn {
  const next = replace({ game: recordFind(game, game.marks, COMPUTER, elapsed), said: [] }, game.marks);
  return { ...next, said: [...next.said, { kind: "yourTurn" }] };
}

function recordFind(game: Duel, cards: Card[], seat: number, at: number): Duel {
  const next = tableau.recordFind(game, cards, seat, at);
  const [oldest, ...finds] = next.finds;
  return finds.length < FINDS_KEPT ? next : { ...next, finds, findsSince: oldest.at };
}

function score({ game, said }: Turn, seat: number): Turn {
  const points = tableau.addPoints(game.points, seat, 1);
  const over = points[seat] >= game.target;
  return { game: { ...game, points, over }, said: over ? [...said, { kind: "winner" }] : said };
}

function replace(turn: Turn, cards: readonly Card[]): Turn {
  const { game, said } = restock(turn, cards.length);
  return { game: tableau.replaceInPlace(game, cards), said };
}

function dealNine(turn: Turn): Turn {
  const { game, said } = restock(turn, SIZE);
  const dealt = game.dealt + SIZE;
  const board = rowByRow(game.deck.slice(game.dealt, dealt));
  return { game: { ...game, board, dealt }, said: [...said, { kind: "dealt", count: SIZE }] };
}

/** Shuffles the discards in under the deck's last cards, if fewer than `needed` remain. */
function restock({ game, said }: Turn, needed: number): Turn {
  if (tableau.cardsLeft(game) >= needed) return { game, said };
  const discards = game.deck.slice(0, game.dealt).filter((card) => !game.board.includes(card));
  const mixed = shuffled(discards, randomFrom(`${game.seed}/discards ${game.turn}`));
  const deck = [...game.board, ...game.deck.slice(game.dealt), ...mixed];
  return { game: { ...game, deck, dealt: SIZE }, said: [...said, { kind: "reshuffled" }] };
}
