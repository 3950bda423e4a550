import type { JSX } from "preact";
import type { View } from "../games/game";
import { spotOf } from "../games/places";
import { nameOf } from "../games/words";
import { CARD_FILLS } from "../sheets/colours";
import { type Looks, voiceOf } from "../sheets/looks";
import { CardFace } from "./card";
import { keyOfPlace } from "./keys";

interface Props {
  view: Pick<View, "board" | "picks" | "marks" | "cursor" | "paused">;
  looks: Looks;
  /** Absent on a board that is only to be looked at. */
  onPress?: (place: number) => void;
}

/** From this many columns on, a card is taller than it is wide. */
const CROWDED = 6;

export function Board({ view, looks, onPress }: Props): JSX.Element {
  const { board, picks, marks, cursor, paused } = view;
  const columns = Math.min(9, Math.max(3, board.length / 3));
  return (
    <div
      class="board"
      role="group"
      aria-label="Board"
      style={{ "--columns": columns }}
      hidden={board.length === 0}
    >
      {board.map((card, place) => {
        const { row, column } = spotOf(place);
        const [picked, marked] = [picks.includes(card), marks.includes(card)];
        const state = paused ? "back" : picked ? "picked" : marked ? "marked" : "plain";
        const name = paused ? "face-down card" : nameOf(card, voiceOf(looks.preferences));
        const shared = {
          class: `card ${state}${cursor === place ? " cursor" : ""}`,
          style: {
            gridArea: `${row + 1} / ${column + 1}`,
            background: state === "back" ? undefined : CARD_FILLS[state],
          },
          "aria-label": marked && !paused ? `${name}, marked` : name,
        };
        const face = !paused && <CardFace card={card} looks={looks} upright={columns >= CROWDED} />;
        if (!onPress) {
          return (
            <span key={place} role="img" {...shared}>
              {face}
            </span>
          );
        }
        const key = keyOfPlace(place);
        return (
          <button
            key={place}
            {...shared}
            aria-pressed={picked}
            aria-current={cursor === place || undefined}
            aria-keyshortcuts={key}
            onClick={() => onPress(place)}
          >
            {face}
            <kbd aria-hidden="true" data-key={key.replace("Shift+", "⇧")} />
          </button>
        );
      })}
    </div>
  );
}
