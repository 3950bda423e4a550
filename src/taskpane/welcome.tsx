import type { ComponentChildren, JSX } from "preact";
import { PLAIN_SET } from "../games/variant";
import { USUAL_FORM } from "../session/form";
import { CardRow } from "./card";
import { OptionsForm } from "./options";
import type { GameServices } from "./services";

interface Props extends GameServices {
  inExcel?: boolean;
  /** The button that opens the lesson. */
  learn: JSX.Element;
}

const answer = (isChosen: boolean, choose: () => void, content: ComponentChildren): JSX.Element => (
  <button aria-pressed={isChosen} onClick={isChosen ? undefined : choose}>
    {content}
  </button>
);

/** The first screen: two questions that a newcomer can answer, and Play. */
export function Welcome({ session, inExcel, learn }: Props): JSX.Element {
  const { state } = session;
  const { kind, players } = state.form;
  const isAlone = kind !== "classic" || players === 1;
  // The form would only flash by if the workbook turns out to hold a game.
  if (state.opening) return <p class="faint">Opening…</p>;
  return (
    <div class="stack welcome">
      <div class="row answers" role="group" aria-label="Who plays">
        {answer(isAlone, () => session.fillIn({ kind: "solitaire" }), "Alone")}
        {answer(
          !isAlone,
          () => session.fillIn({ kind: "classic", players: USUAL_FORM.players }),
          "With others",
        )}
      </div>
      <div class="row answers" role="group" aria-label="Cards">
        {(["letters", "shapes"] as const).map((face) =>
          answer(
            state.preferences.face === face,
            () => session.prefer({ face }),
            <>
              <span aria-hidden="true">
                <CardRow
                  cards={PLAIN_SET.example}
                  cardStyle={{ ...state, preferences: { ...state.preferences, face } }}
                />
              </span>
              {face === "letters" ? "Letters" : "Shapes"}
            </>,
          ),
        )}
      </div>
      <OptionsForm session={session}>
        <div class="row start">
          <button class="primary">Play</button>
          {learn}
        </div>
        {inExcel && <p class="faint">Play adds six sheets to this workbook.</p>}
      </OptionsForm>
    </div>
  );
}
