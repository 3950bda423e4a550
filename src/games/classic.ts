// The 1994 game: up to three players race on one board.
import type { Card } from "../cards/card";
import { dealOrder } from "../cards/deal";
import { findSet } from "../cards/set";
import { ok } from "../text/result";
import type { Action, Command, Cursor, Picking, Plan, Rules, Seat, Step, Tableau } from "./game";
import type { Outcome } from "./outcome";
import { quickestMove } from "./rival";
import * as tableau from "./tableau";
import { refuse } from "./tableau";

export interface Classic extends Tableau {
  kind: "classic";
  seats: Seat[];
  points: number[];
  picking: Picking;
  /** The seat attached to the claim. */
  player?: number;
  cursor: Cursor;
}

/** How long the computer's set stays marked before it goes. */
const SHOWING_TIME = 2000;

export const classic: Rules<Classic> = {
  start({ seed, first, seats, picking }) {
    const game: Classic = {
      kind: "classic",
      ...tableau.layOut(seed, dealOrder(seed, first)),
      seats,
      points: seats.map(() => 0),
      picking,
      cursor: "elsewhere",
    };
    const quick = onlyPerson(game) === undefined ? "pickAndCall" : "pickThree";
    return ok({ game, said: [{ kind: picking === "1994" ? "cardThenPlayer" : quick }] });
  },

  act(game: Classic, action: Action, elapsed: number) {
    switch (action.type) {
      case "card":
        if (game.picking === "quick") return pickQuickly(game, action.place, elapsed);
        return { game: { ...game, cursor: action.place } };
      case "cursor":
        return { game: { ...game, cursor: action.cursor } };
      case "player":
        return pressPlayer(game, action.seat, elapsed);
      case "command":
        return obey(game, action.command);
      case "call":
        return call(game, action.seat, action.cards);
      case "take":
        return settle({ ...game, picks: game.marks }, elapsed);
    }
  },

  view: (game) => ({
    ...game,
    title: "1994 game",
    seats: game.seats.map((seat, i) => ({
      name: seat.name || usualName(game.seats, i),
      points: game.points[i],
      computer: seat.computer !== undefined,
      pressable: seat.computer === undefined,
    })),
    commands: ["clear", "ask", "deal3"],
    cursor: game.picking === "1994" ? game.cursor : undefined,
    status: { kind: "player", seat: game.player },
    counter: tableau.deckCounter(game),
  }),

  setup: ({ seats, picking }) => ({ seats, picking }),

  plan(game): Plan | undefined {
    const key = game.board.join();
    if (computerHasClaim(game))
      return { key: `take ${key}`, wait: SHOWING_TIME, action: { type: "take" }, held: false };
    const move = quickestMove(game.seed, game.board, game.seats);
    return move && { key, ...move, held: game.player !== undefined };
  },
};

function usualName(seats: readonly Seat[], seat: number): string {
  if (!seats[seat].computer) return `Player ${seat + 1}`;
  return seats.filter(({ computer }) => computer).length === 1 ? "Computer" : `Computer ${seat + 1}`;
}

/** The seat of the one person in a game of Quick picking, who need not say whose claim it is. */
function onlyPerson({ seats, picking }: Classic): number | undefined {
  const people = seats.flatMap(({ computer }, seat) => (computer ? [] : [seat]));
  return picking === "quick" && people.length === 1 ? people[0] : undefined;
}

const computerHasClaim = ({ player, seats }: Classic): boolean =>
  player !== undefined && !!seats[player].computer;

function pickQuickly(game: Classic, place: number, elapsed: number): Step<Classic> {
  if (place >= game.board.length) return refuse("noCard");
  if (computerHasClaim(game)) return refuse("claimOpen", game.player);
  const card = game.board[place];
  const alone = onlyPerson(game);
  const picked = game.picks.includes(card);
  if (picked && game.player !== undefined && alone === undefined) return refuse("alreadyPicked");
  if (!picked && game.picks.length === 3) return refuse("fourthCard");
  const next = tableau.togglePick(game, card);
  return settle(next.picks.length === 3 ? { ...next, player: next.player ?? alone } : next, elapsed);
}

function pressPlayer(game: Classic, seat: number, elapsed: number): Step<Classic> {
  if (seat >= game.seats.length) return refuse("emptySeat", seat);
  if (game.seats[seat].computer) return refuse("computerSeat", seat);
  if (game.player !== undefined && game.player !== seat) return refuse("claimOpen", game.player);
  if (game.picking === "quick") return settle({ ...game, player: seat }, elapsed);
  if (game.cursor === "block") return refuse("block");
  if (game.cursor === "elsewhere" || game.cursor >= game.board.length) return refuse("noCard");
  const card = game.board[game.cursor];
  if (game.picks.includes(card)) return refuse("alreadyPicked");
  return settle({ ...tableau.togglePick(game, card), player: seat }, elapsed);
}

/** Judges the claim if it has three cards and a player, or else says what it lacks. */
function settle(game: Classic, elapsed: number): Step<Classic> {
  const { player: seat, picks } = game;
  if (picks.length < 3) return { game, said: [{ kind: "picked", count: picks.length, seat }] };
  if (seat === undefined) return { game, said: [{ kind: "whoseSet" }] };
  const [closed, verdict] = tableau.closeClaim<Classic>({ ...game, player: undefined });
  const scored = { ...closed, points: tableau.addPoints(game.points, seat, closed.missed ? -1 : 1) };
  if (closed.missed) return { game: scored, said: [verdict, { kind: "pointLost", seat }] };
  const taken = tableau.removeCards(tableau.recordFind(scored, picks, seat, elapsed), picks);
  return endIfPlayedOut(taken, [verdict, { kind: "pointWon", seat }]);
}

function endIfPlayedOut(game: Classic, said: Outcome[]): Step<Classic> {
  if (!tableau.isPlayedOut(game)) return { game, said };
  return { game: { ...game, picks: [], over: true }, said: [...said, { kind: "winner" }] };
}

function obey(game: Classic, command: Command): Step<Classic> {
  if (command === "clear") return clear(game);
  if (game.player !== undefined) return refuse("claimOpen", game.player);
  if (command === "ask") {
    const marks = tableau.cardsAt(game.board, findSet(game.board) ?? []);
    const answer: Outcome = marks.length ? { kind: "asked", cards: marks } : { kind: "noSet" };
    return { game: { ...game, marks, hints: game.hints + 1 }, said: [answer] };
  }
  if (tableau.cardsLeft(game) === 0) return refuse("deckEmpty");
  return endIfPlayedOut(tableau.dealThree(game), [{ kind: "dealt", count: 3 }]);
}

function clear(game: Classic): Step<Classic> {
  const { player: seat } = game;
  if (computerHasClaim(game)) return refuse("claimOpen", seat);
  const dropped = { ...game, player: undefined };
  if (seat === undefined || game.picks.length === 0 || onlyPerson(game) !== undefined) {
    return tableau.clearPicks(dropped);
  }
  return {
    game: { ...dropped, picks: [], points: tableau.addPoints(game.points, seat, -1) },
    said: [{ kind: "cleared" }, { kind: "pointLost", seat }],
  };
}

function call(game: Classic, seat: number, cards: Card[]): Step<Classic> {
  if (game.player !== undefined) return refuse("claimOpen", game.player);
  return {
    game: { ...game, player: seat, picks: [], marks: cards },
    said: [{ kind: "called", seat, cards }],
  };
}
