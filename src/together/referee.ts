// Judges the moves of a shared game, in their agreed order.
import { besideBoard, placesOf, sameCards } from "../games/board";
import type { Move, Refusal, Step } from "../games/game";
import { idOf } from "../games/history";
import { applyMove, type Game, type Play, viewOf } from "../games/play";
import { checksumOf } from "../save/format";
import type { MoveEntry } from "../save/game";
import { type Player, seatPlayer, withVacancies } from "./seating";

/** A player's claim that could not be judged, and cost nothing. */
export interface LateClaim {
  id: string;
  /** The writer that made it. */
  by: string;
  /** Who has its cards, and whether they were the quicker or had only played on. */
  winner?: { name: string; wasQuicker: boolean };
}

export interface Verdicts {
  play: Play;
  players: Player[];
  /** Who plays at each writer that has joined. */
  writers: Map<string, string>;
  late: LateClaim[];
}

/** Stands for all that a command may depend on, so that it is done once, and only on the board that it was meant for. */
export const boardKey = ({ board, marks, hints, finds }: Game): string =>
  checksumOf([board, marks, hints, finds.length].join(";"));

export function referee(opening: Play, moves: readonly MoveEntry[]): Verdicts {
  const { play, players, writers, late }: Verdicts = {
    play: { ...opening },
    players: [],
    writers: new Map(),
    late: [],
  };
  const winners: { cards: number[]; name: string; took: number }[] = [];

  for (const entry of moves) {
    const { move, by, took } = entry;
    const { game } = play;
    if (move.type === "join") {
      writers.set(by, move.player);
      const seated = players.some(({ id }) => id === move.player)
        ? undefined
        : seatPlayer(game, players, move);
      if (!seated) continue;
      players.push(seated.player);
      play.game = seated.game;
      // The result of a finished game stays in view.
      if (!game.over)
        play.message = [
          { kind: "text", text: `${seated.player.name} has joined. Three clicks are a claim.` },
        ];
      continue;
    }

    const isComputers = "seat" in move && game.kind === "classic" && !!game.seats[move.seat]?.computer;
    const device = move.type === "claim" && !isComputers ? writers.get(by) : undefined;
    const player = players.find(({ id }) => id === device);
    const elapsed = Math.max(play.elapsed, entry.at);
    // Seats are given in the agreed order, which the claim's maker may not have known.
    const step =
      device && !player
        ? undefined
        : judge(game, player ? ({ ...move, seat: player.seat } as Move) : move, elapsed);
    if (!step || "refused" in step || isOvertaken(entry, step)) {
      if (move.type === "claim" && !isComputers) {
        const rival = rivalFor(game, move.cards, winners);
        late.push({
          id: idOf(entry),
          by,
          winner: rival && { name: rival.name, wasQuicker: rival.took <= took },
        });
      }
      continue;
    }

    Object.assign(play, step, { elapsed });
    const holds = move.type === "claim" && step.message[0].kind === "set";
    if (holds && player) player.sets++;
    // The computer's time is that of its call, which comes before its claim.
    if (move.type === "call" || (holds && !isComputers))
      winners.unshift({ cards: move.cards, took, name: player?.name ?? viewOf(play).seats[move.seat].name });
  }
  return { play: { ...play, game: withVacancies(play.game, players) }, players, writers, late };
}

/** In a shared game, the computer's call holds only the cards that it names. */
export function judge(game: Game, move: Move, elapsed: number): Step<Game> | Refusal | undefined {
  if (move.type === "command" && move.on !== undefined && move.on !== boardKey(game)) return undefined;
  if (
    game.kind !== "classic" ||
    !game.shared ||
    game.caller === undefined ||
    move.type !== "claim" ||
    move.seat === game.caller
  )
    return applyMove(game, move, elapsed);
  const { caller, marks } = game;
  if (move.cards.some((card) => marks.includes(card))) return undefined;
  const step = applyMove({ ...game, caller: undefined }, move, elapsed);
  if ("refused" in step) return step;
  // In a chain, any claim that holds changes what the next must be made of.
  const stands =
    marks.every((card) => placesOf(step.game).includes(card)) &&
    game.variant.claim.holds(marks, besideBoard(step.game));
  return stands ? { ...step, game: { ...step.game, caller, marks } as Game } : step;
}

/** True for a claim that held on its maker's board, and that another's has since made a repeat or a broken chain. */
function isOvertaken({ picks }: MoveEntry, { message: [verdict] }: Step<Game>): boolean {
  return verdict?.kind === "foundBefore" || (verdict?.kind === "miss" && !picks?.missed);
}

function rivalFor<W extends { cards: number[] }>(
  game: Game,
  cards: readonly number[],
  winners: readonly W[],
): W | undefined {
  // A puzzle's cards stay, so there only the same set is a rival.
  if (game.kind === "puzzle") return winners.find((winner) => sameCards(winner.cards, cards));
  if (game.variant.chain) return winners.at(0);
  const lost = cards.filter((card) => !game.board.includes(card) || game.marks.includes(card));
  return winners.find((winner) => winner.cards.some((card) => lost.includes(card)));
}

export function explainLate(claims: readonly LateClaim[]): string | undefined {
  const last = claims.at(-1);
  if (!last) return undefined;
  const why = !last.winner
    ? "the game had moved on"
    : last.winner.wasQuicker
      ? `${last.winner.name} was quicker`
      : `the others had played on from ${last.winner.name}'s claim`;
  return claims.length === 1
    ? `Your claim came too late: ${why}. You lose nothing.`
    : `${claims.length} of your claims came too late. For the last, ${why}. You lose nothing.`;
}
