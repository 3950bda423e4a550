import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PLAIN_SET } from "../games/variant";
import { PALETTE_IDS, type PaletteId } from "../save/preferences";
import { PALETTES } from "../sheets/colours";
import { CardRow } from "./card";
import { Check, useCheck } from "./check";
import { Choice, Switch } from "./fields";
import type { Services } from "./services";

const PALETTE_NAMES = Object.fromEntries(
  PALETTE_IDS.map((id) => [
    id,
    PALETTES[id].names
      .slice(0, 3)
      .join(", ")
      .replace(/^./, (first) => first.toUpperCase()),
  ]),
) as Record<PaletteId, string>;

export default function Settings(services: Services): JSX.Element {
  const control = useCheck(services.loadCheck);
  // A running check has the page to itself, so that its questions fit the smallest pane.
  return (
    <div class="stack">
      {!control.isRunning && <Choices {...services} />}
      <Check {...control} />
    </div>
  );
}

function Choices({ session, workbook }: Services): JSX.Element {
  const { preferences, customFonts } = session.state;
  const [isAsking, setAsking] = useState(false);
  const remove = (): void => {
    setAsking(false);
    workbook.remove();
  };
  return (
    <div class="stack">
      <div class="row">
        <Choice
          label="Face"
          value={preferences.face}
          choices={{ letters: "Letters", shapes: "Shapes" }}
          onChange={(face) => session.prefer({ face })}
        />
        <Choice
          label="Palette"
          value={preferences.palette}
          choices={PALETTE_NAMES}
          onChange={(palette) => session.prefer({ palette })}
        />
      </div>
      <div class="sample">
        <CardRow cards={PLAIN_SET.example} cardStyle={session.state} />
      </div>
      <Switch
        label="Also show colour by no line, one line or two"
        value={preferences.cue}
        onChange={(cue) => session.prefer({ cue })}
      />
      <Switch label="Sound" value={preferences.sound} onChange={(sound) => session.prefer({ sound })} />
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
      {isAsking ? (
        <div class="alert" role="alert">
          <span>
            Remove Tercet? Its sheets are deleted, Scores and Solver too, and so are the saved game and the
            best times. Your own sheets stay.
          </span>
          <button onClick={remove}>Yes</button>
          <button onClick={() => setAsking(false)}>No</button>
        </div>
      ) : (
        <button onClick={() => setAsking(true)}>Remove Tercet from this workbook</button>
      )}
    </div>
  );
}
