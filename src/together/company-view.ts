// What the pane and the sheets show of a shared game.
import type { Outcome } from "../games/outcome";
import { NO_PICKS } from "../games/picks";
import { type Play, viewOf } from "../games/play";
import { COMMAND_NAMES } from "../games/words";
import type { Company, Member } from "../session/company";
import type { Presence } from "./presence";
import { explainLate, type Verdicts } from "./referee";
import type { Standing } from "./standing";

export const say = (text: string): Outcome[] => [{ kind: "text", text }];

/** `name` is what to offer someone who has yet to join. */
export function companyView(
  standing: Standing,
  play: Play,
  name: string,
): Omit<Company, "sheetPreferences" | "join" | "answer"> {
  const { verdicts, isShared, hasOthers, paints } = standing;
  const request = requestOf(standing);
  const tooLate = explainLate(standing.ownLateClaims);
  const message = request ? say(request.onBoard) : (verdicts?.play.message ?? play.message);
  const everyones = { ...play, picks: NO_PICKS, question: undefined, message };
  const isInvited = isShared ? !standing.player : !paints || (!standing.plays && !hasOthers);
  return {
    hasOthers,
    isShared,
    sheetPlay: !paints ? undefined : isShared && hasOthers ? everyones : play,
    members:
      verdicts && isShared ? membersOf(verdicts, standing.roster.present, standing.identity.device) : [],
    invitation: isInvited ? { name, isFull: standing.isFull } : undefined,
    request: standing.player && request?.inPane,
    tooLate: tooLate === play.message[0]?.text ? undefined : tooLate,
    isSilent: isShared && !hasOthers && standing.hasWaited,
  };
}

function requestOf(standing: Standing): { inPane?: Company["request"]; onBoard: string } | undefined {
  const { voters, agreement } = standing;
  const [asker, own] = [agreement.asker(voters), agreement.own];
  const proposer =
    asker ??
    (own
      ? standing.presence
      : voters.find(({ proposal }) => proposal && proposal.on === standing.keyOf(proposal.what)));
  if (!proposer?.proposal) return undefined;
  const command = COMMAND_NAMES[proposer.proposal.what];
  const asks = `${standing.nameOf(proposer)} asks for ${command}.`;
  const waitingFor = agreement.tally(voters).waitingFor.map((voter) => standing.nameOf(voter));
  const waiting = `${command} waits for ${[...new Set(waitingFor)].join(", ") || "the others"} to agree.`;
  return {
    inPane: asker ? { text: asks, isOwn: false } : own && { text: waiting, isOwn: true },
    onBoard: `${asks} To agree, press it too, or Agree in the pane.`,
  };
}

/** Everyone in a shared game, the leader first. */
function membersOf({ play, players }: Verdicts, present: readonly Presence[], device: string): Member[] {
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
