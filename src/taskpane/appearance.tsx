import type { JSX } from "preact";
import { PLAIN_SET } from "../games/variant";
import { PALETTE_IDS, type PaletteId } from "../save/preferences";
import { PALETTES } from "../sheets/colours";
import { CardRow } from "./card";
import { Choice } from "./fields";
import { Switch } from "./switch";
import type { GameServices } from "./services";

const PALETTE_NAMES = Object.fromEntries(
  PALETTE_IDS.map((id) => [
    id,
    PALETTES[id].names
      .slice(0, 3)
      .join(", ")
      .replace(/^./, (first) => first.toUpperCase()),
  ]),
) as Record<PaletteId, string>;

/** How the cards look, and whether the game makes sounds. */
export function Appearance({ session }: Pick<GameServices, "session">): JSX.Element {
  const { preferences } = session.state;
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
    </div>
  );
}
