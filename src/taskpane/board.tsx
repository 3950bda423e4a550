import type { JSX } from "preact";
import type { Cursor, Slot } from "../games/game";
import { spotOf } from "../games/places";
import { nameOf } from "../games/words";
import { CARD_FILLS } from "../sheets/colours";
import { type CardStyle, cardNamesOf } from "../sheets/card-style";
import { CardFace, VARIANT_DRAWINGS } from "./card";
import { keyOfPlace } from "./keys";

interface Props {
  slots: readonly (Slot | undefined)[];
  cursor?: Cursor;
  cardStyle: CardStyle;
  /** Absent on a board that is only to be looked at. */
  onPress?: (place: number) => void;
}

/** From this many columns on, a card is taller than it is wide. */
const CROWDED = 6;

export function Board({ slots, cursor, cardStyle, onPress }: Props): JSX.Element {
  const columns = Math.min(9, Math.max(3, Math.ceil(slots.length / 3)));
  const chain = slots.at(-1)?.fromLastClaim ? VARIANT_DRAWINGS.get().chainLabel(slots) : {};
  return (
    <div
      class="board"
      role="group"
      aria-label="Board"
      style={{ "--columns": columns, gridTemplateColumns: chain.columns }}
      hidden={slots.length === 0}
    >
      {slots.map((slot, place) => {
        if (!slot) return undefined;
        const { card, picked = false, marked, faceDown, fromLastClaim } = slot;
        const { row, column } = spotOf(place);
        const state = faceDown ? "back" : picked ? "picked" : marked ? "marked" : "plain";
        const name = faceDown
          ? "face-down card"
          : nameOf(card, cardNamesOf(cardStyle.preferences, cardStyle.deck));
        const shared = {
          class: `card ${state}${cursor === place ? " cursor" : ""}${fromLastClaim ? " last" : ""}`,
          style: {
            gridArea: `${row + 1} / ${column + 1}`,
            background: state === "back" ? undefined : CARD_FILLS[state],
          },
          "aria-label": `${name}${fromLastClaim ? ", of the last claim" : ""}${marked && !faceDown ? ", marked" : ""}`,
        };
        const face = !faceDown && <CardFace card={card} cardStyle={cardStyle} upright={columns >= CROWDED} />;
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
            {key && <kbd aria-hidden="true" data-key={key.replace("Shift+", "⇧")} />}
          </button>
        );
      })}
      {chain.label}
    </div>
  );
}
