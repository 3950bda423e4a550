import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Company, Member } from "../session/company";
import { LONGEST } from "../session/form";
import { submitHandler, Text } from "./fields";

const NOTES: Partial<Record<Member["presence"], string>> = { you: "you", away: "away" };

interface Props {
  company: Company;
  /** News comes and goes in the middle of a race, so it lies below the cards and never moves them. */
  part: "members" | "news";
}

/** Who is in a shared game, and what they ask of each other. */
export default function Together({ company, part }: Props): JSX.Element {
  if (part === "news") return <News company={company} />;
  const { members, invitation, hasOthers } = company;
  return (
    <>
      {invitation && (
        <Invitation
          {...invitation}
          hasOthers={hasOthers || company.isShared}
          join={(name) => company.join(name)}
        />
      )}
      {members.length > 0 && (
        <ul class="members" aria-label="Players">
          {members.map(({ name, points, presence }) => (
            <li key={name} class={`seat ${presence}`}>
              <span class="name">{name}</span>
              {NOTES[presence] && <small> ({NOTES[presence]})</small>}: <b>{points}</b>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

interface InvitationProps {
  name: string;
  isFull: boolean;
  hasOthers: boolean;
  join: (name: string) => void;
}

function Invitation({ name: remembered, isFull, hasOthers, join }: InvitationProps): JSX.Element {
  const [name, setName] = useState(remembered);
  const submit = submitHandler(() => join(name));
  if (isFull) return <p class="alert">This game has its eight players. You can watch it.</p>;
  return (
    <form class="form" onSubmit={submit}>
      <p class="faint">
        {hasOthers
          ? "Others are playing this game, each at their own Excel."
          : "This game was started on another computer. Join to race its player, or just play on."}
      </p>
      <div class="row">
        <Text
          unlabelled
          label="Your name"
          placeholder="Your name, if you like"
          maxLength={LONGEST.name}
          value={name}
          onChange={setName}
        />
        <button class="primary go">Join</button>
      </div>
    </form>
  );
}

function News({ company }: { company: Company }): JSX.Element {
  const { request, tooLate, isSilent } = company;
  const [dismissed, dismiss] = useState<string>();
  return (
    <div class="company">
      {request && (
        <p class="alert" role="alert">
          <span>{request.text}</span>
          {!request.isOwn && (
            <button class="primary" onClick={() => company.answer(true)}>
              Agree
            </button>
          )}
          <button onClick={() => company.answer(false)}>{request.isOwn ? "Cancel" : "Decline"}</button>
        </p>
      )}
      {isSilent && (
        <p class="alert" role="alert">
          Nothing has been heard from the others for a while. They may have left. If not, check that you are
          online and that AutoSave is on for everyone. Your claims are kept, and are judged when they arrive.
        </p>
      )}
      {tooLate && tooLate !== dismissed && (
        <p class="alert">
          <span>{tooLate}</span>
          <button onClick={() => dismiss(tooLate)}>OK</button>
        </p>
      )}
    </div>
  );
}
