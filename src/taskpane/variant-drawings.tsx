// What variants add to a card and to the board.
import type { JSX } from "preact";
import type { Card, Deck } from "../cards/card";
import type { Slot } from "../games/game";
import { BAND_SIZE, spotOf } from "../games/places";

const TRIANGLE = "M0 -27L14.5 27H-14.5z";

/** The fourth shape, and the mask of the fourth shading, which fills a shape from its middle down. */
export const DEFINITIONS = (
  <>
    <path id="symbol-3" d={TRIANGLE} />
    <mask id="half">
      <path d="M-20 3h40v30h-40z" fill="#fff" />
    </mask>
  </>
);

/** The fourth colour's cue. */
const BROKEN_LINE = "M-26 0h12m8 0h12m8 0h12";

/** Round, square and pointed, in a box of 100 by 100 that is stretched to the card. */
const FRAMES = [
  "M36 4h28a32 36 0 0 1 32 36v20a32 36 0 0 1 -32 36h-28a32 36 0 0 1 -32 -36v-20a32 36 0 0 1 32 -36z",
  "M5 5h90v90h-90z",
  "M50 1L60 11H88V38L99 50L88 62V89H60L50 99L40 89H12V62L1 50L12 38V11H40z",
];

interface Additions {
  frame?: JSX.Element;
  paint?: { fill: string; mask: string };
  cue?: string;
  scale?: number;
  largestFont?: number;
}

/** How a card differs from the way in which the 81 are drawn. */
export function additionsTo(card: Card, deck: Deck): Additions {
  if (deck.values === 4)
    return {
      paint: deck.value(card, "style") === 3 ? { fill: "currentColor", mask: "url(#half)" } : undefined,
      cue: deck.value(card, "colour") === 3 ? BROKEN_LINE : undefined,
      // All of a deck's symbols have one size, and four must fit.
      scale: 0.82,
      largestFont: 40,
    };
  if (!deck.features.includes("frame")) return {};
  const frame = (
    <svg class="frame" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={FRAMES[deck.value(card, "frame")]} />
    </svg>
  );
  return { frame };
}

/** Names a chain's last claim, in the empty column before it. A board of nearly the whole deck has no such column. */
export function chainLabel(slots: readonly (Slot | undefined)[]): { label?: JSX.Element; columns?: string } {
  const start = slots.findIndex((slot) => slot?.fromLastClaim);
  if (start % 3 !== 0 || slots[start - 3]) return {};
  const { row, column } = spotOf(start - 3);
  const cards = (count: number): string => `repeat(${count}, minmax(0, 1fr))`;
  return {
    label: (
      <span class="chain-label" style={{ "--row": `${row + 1} / span 3`, "--column": `${column + 1}` }}>
        Last claim
      </span>
    ),
    // In a second band, cards would lie under the label.
    columns:
      slots.length > BAND_SIZE
        ? undefined
        : `${cards(column)} 16px ${cards(Math.ceil((slots.length - start) / 3))}`,
  };
}
