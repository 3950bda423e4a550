import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PALETTE_IDS, type PaletteId } from "../save/preferences";
import { PALETTES } from "../sheets/colours";
import { CardRow, SAMPLE_SET } from "./card";
import { Choice, Switch } from "./fields";
import type { Services } from "./services";

const PALETTE_NAMES = Object.fromEntries(
  PALETTE_IDS.map((id) => [id, PALETTES[id].names.join(", ").replace(/^./, (first) => first.toUpperCase())]),
) as Record<PaletteId, string>;

export function Settings({ table, workbook }: Services): JSX.Element {
  const { preferences, custom } = table.state;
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
          onChange={(face) => table.prefer({ face })}
        />
        <Choice
          label="Palette"
          value={preferences.palette}
          choices={PALETTE_NAMES}
          onChange={(palette) => table.prefer({ palette })}
        />
      </div>
      <div class="sample">
        <CardRow cards={SAMPLE_SET} looks={table.state} />
      </div>
      <Switch
        label="Also show colour by no line, one line or two"
        value={preferences.cue}
        onChange={(cue) => table.prefer({ cue })}
      />
      <Switch label="Sound" value={preferences.sound} onChange={(sound) => table.prefer({ sound })} />
      {custom.some((font) => Object.keys(font).length > 0) && (
        <button onClick={() => table.restoreUsualLooks()}>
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
