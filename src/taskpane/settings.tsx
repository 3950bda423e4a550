import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Appearance } from "./appearance";
import { Check, useCheck } from "./check";
import { Switch } from "./switch";
import type { Services } from "./services";
import { useLesson } from "./use-lesson";
import { YesNo } from "./yes-no";

export default function Settings(services: Services): JSX.Element {
  const control = useCheck(services.loadCheck);
  const [learn, lesson] = useLesson(services.session.state);
  if (lesson) return lesson;
  // A running check has the page to itself, so that its questions fit the smallest pane.
  return (
    <div class="stack">
      {!control.isRunning && <Choices {...services} learn={learn} />}
      <Check {...control} />
    </div>
  );
}

function Choices({ session, workbook, learn }: Services & { learn: JSX.Element }): JSX.Element {
  const { preferences, customFonts } = session.state;
  const [isAsking, setAsking] = useState(false);
  const answer = (yes: boolean): void => {
    setAsking(false);
    if (yes) workbook.remove();
  };
  return (
    <div class="stack">
      <Appearance session={session} />
      {learn}
      <Switch
        label="Start Tercet when this workbook opens"
        value={preferences.startup}
        onChange={(startup) => session.prefer({ startup })}
      />
      <p class="faint">
        Turn that off before you send the workbook to someone without Tercet, who would see an error.
      </p>
      {customFonts.some((font) => Object.keys(font).length > 0) && (
        <button onClick={() => session.dropCustomFonts()}>
          Undo my fonts and colours on the Cards sheet
        </button>
      )}
      <button onClick={() => workbook.repair()}>Repair the sheets</button>
      <button onClick={() => setAsking(true)}>Remove Tercet from this workbook</button>
      {isAsking && (
        <div class="alert" role="alert">
          <span id="removal">
            Remove Tercet? Its sheets are deleted, Scores, Solver, Odds and Simulation too, and so are the
            saved game, the best times and your Deck programs. Your own sheets stay.
          </span>
          <YesNo question="removal" onAnswer={answer} isGrave />
        </div>
      )}
    </div>
  );
}
