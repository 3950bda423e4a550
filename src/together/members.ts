import { viewOf } from "../games/play";
import type { Member } from "../session/company";
import type { Presence } from "./presence";
import type { Verdicts } from "./referee";

/** Everyone in a shared game, the leader first. */
export function membersOf(
  { play, players }: Verdicts,
  present: readonly Presence[],
  device: string,
): Member[] {
  const presenceOf = (id?: string): Member["presence"] =>
    id === device ? "you" : present.some((other) => other.device === id) ? "here" : "away";
  const view = viewOf(play);
  const members: Member[] = view.shared
    ? view.seats.flatMap(({ name, points, computer, vacant }, seat) => {
        const presence = computer
          ? "computer"
          : presenceOf(players.find((player) => player.seat === seat)?.id);
        return vacant ? [] : [{ name, points, presence }];
      })
    : players.map(({ id, name, sets }) => ({ name, points: sets, presence: presenceOf(id) }));
  return members.sort((a, b) => b.points - a.points);
}
