// The pane's cards, on paper.
import type { JSX } from "preact";
import type { Card } from "../cards/card";
import type { Face } from "../cards/names";
import type { Variant } from "../games/variant";
import { nameOf } from "../games/phrases";
import { USUAL_PREFERENCES } from "../save/preferences";
import { cardNamesOf, type CardStyle, NO_CUSTOM_FONTS } from "../sheets/card-style";
import { CardFace } from "../taskpane/card";

/** What all the pages of a file have in common. */
export interface Design {
  variant: Variant;
  face: Face;
  /** All ink is black, and lines under the symbols stand for colour. */
  blackAndWhite: boolean;
}

const styleOf = ({ variant, face, blackAndWhite }: Design): CardStyle => ({
  preferences: { ...USUAL_PREFERENCES, face, cue: blackAndWhite },
  customFonts: NO_CUSTOM_FONTS,
  deck: variant.deck,
});

export function PrintedCard({ card, design }: { card: Card; design: Design }): JSX.Element {
  const cardStyle = styleOf(design);
  return (
    <span
      class="card"
      role="img"
      aria-label={nameOf(card, cardNamesOf(cardStyle.preferences, cardStyle.deck))}
    >
      <CardFace card={card} cardStyle={cardStyle} />
    </span>
  );
}

const CUE_NAMES = ["no line", "one line", "two lines", "a broken line"];

/** Says which lines stand for which colour. Pages in colour need none. */
export function Legend({ design }: { design: Design }): JSX.Element | null {
  if (!design.blackAndWhite) return null;
  const { deck } = design.variant;
  const { colours } = cardNamesOf(styleOf(design).preferences);
  // Colour is the lowest digit of a card's number, so a deck's first cards differ in nothing else.
  const samples = deck.cards.slice(0, deck.values);
  return (
    <p class="legend">
      <b>Lines show colour:</b>
      {samples.map((card, colour) => (
        <span class="sample">
          <PrintedCard card={card} design={design} />
          <span>
            {CUE_NAMES[colour]}
            <br />
            is {colours[colour]}
          </span>
        </span>
      ))}
    </p>
  );
}
