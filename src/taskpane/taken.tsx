import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { View } from "../games/game";
import { capital, termsOf } from "../games/phrases";
import type { CardStyle } from "../sheets/card-style";
import { CardRow } from "./card";

/** A duel can run to thousands. This many are all that a deck of 81 holds. */
const MOST_SHOWN = 27;

/** The claims that were taken, the latest first, in one line that scrolls. */
export function Taken({ view, cardStyle }: { view: View; cardStyle: CardStyle }): JSX.Element {
  const { finds, seats } = view;
  // Most presses take nothing, and this list can hold many times the board's cards.
  return useMemo(
    () => (
      <ol
        class="taken"
        aria-label={`${capital(termsOf(view.variant).noun)}s taken`}
        tabIndex={finds.length > 0 ? 0 : undefined}
      >
        {finds
          .slice(-MOST_SHOWN)
          .reverse()
          .map(({ cards, seat }, i) => (
            <li key={finds.length - i}>
              <CardRow cards={cards} cardStyle={cardStyle} />
              {seats.length > 1 && <small>{seats[seat]?.name}</small>}
            </li>
          ))}
      </ol>
    ),
    [finds, cardStyle.preferences, cardStyle.customFonts],
  );
}
