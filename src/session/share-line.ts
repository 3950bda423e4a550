import { termsOf } from "../games/phrases";
import type { View } from "../games/game";
import { dealDeck } from "../games/play";
import { makeTime } from "../games/time";
import type { GameRecord } from "../save/record";
import { counted } from "../text/plural";
import { makeLink } from "./link";

function achievement({ seats, finds, listed, penalty, variant }: View, elapsed: number): string {
  if (penalty === undefined)
    return seats
      .flatMap(({ name, points, vacant }) => (vacant ? [] : `${points} for ${name === "You" ? "me" : name}`))
      .join(", ");
  const { noun } = termsOf(variant);
  const found = listed ? `${finds.length} of ${counted(listed.length, noun)}` : counted(finds.length, noun);
  return `${found} in ${makeTime(elapsed + penalty)}`;
}

/** A link cannot hold first cards, so for a game that had some it leads to another deal. */
function linkTo(start: GameRecord["start"], view: View, pageUrl: string): string {
  const bare = `${pageUrl}?game=${start.type === "start" ? start.kind : start.snapshot.game.kind}&variant=${view.variant.id}`;
  if (start.type !== "start") return bare;
  const deck = dealDeck(start.kind, view.variant, start.seed, []);
  return deck.ok && deck.value.join() === start.deck.join() ? makeLink(pageUrl, start) : bare;
}

/** One line about a finished game, with a link that deals it again. It names no card. */
export function shareLine(start: GameRecord["start"], view: View, elapsed: number, pageUrl: string): string {
  const hints = view.hints > 0 ? `, with ${counted(view.hints, "hint")}` : "";
  return `Tercet ${view.title}: ${achievement(view, elapsed)}${hints}. ${linkTo(start, view, pageUrl)}`;
}
