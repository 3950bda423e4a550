import type { JSX } from "preact";
import type { Cursor, Slot } from "../games/game";
import { BAND_SIZE, spotOf } from "../games/places";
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
  /** The places of a claim that has just been taken, which flash once for each new `count`. */
  won?: { count: number; places: number[] };
}

/** The style sheet fits the cards to the room that they have, from the numbers of rows and columns. */
export function Board({ slots, cursor, cardStyle, onPress, won }: Props): JSX.Element {
  const rows = 3 * Math.ceil(slots.length / BAND_SIZE);
  const columns = Math.min(9, Math.max(3, Math.ceil(slots.length / 3)));
  const chain = slots.at(-1)?.fromLastClaim ? VARIANT_DRAWINGS.get().chainLabel(slots) : {};
  return (
    <div class="felt" style={{ "--columns": columns, "--rows": rows }} hidden={slots.length === 0}>
      <div class="board" role="group" aria-label="Board" style={{ "--tracks": chain.columns }}>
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
              "--row": `${row + 1}`,
              "--column": `${column + 1}`,
              backgroundColor: state === "back" ? undefined : CARD_FILLS[state],
            },
            "aria-label": `${name}${fromLastClaim ? ", of the last claim" : ""}${marked && !faceDown ? ", marked" : ""}`,
          };
          const face = !faceDown && <CardFace card={card} cardStyle={cardStyle} />;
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
              {won?.places.includes(place) && <i key={won.count} class="won" />}
              {key && <kbd aria-hidden="true" data-key={key.replace("Shift+", "⇧")} />}
            </button>
          );
        })}
        {chain.label}
      </div>{" "}
    </div>
  );
}
