// A whole deck, to cut out.
import type { JSX } from "preact";
import { VARIANT_NAMES } from "../games/variant";
import { type Design, Legend, PrintedCard } from "./cards";

const CARDS_TO_A_PAGE = 9;

export function DeckPages({ design }: { design: Design }): JSX.Element {
  const { id, deck } = design.variant;
  const pages = Math.ceil(deck.cards.length / CARDS_TO_A_PAGE);
  return (
    <>
      {Array.from({ length: pages }, (_, page) => (
        <section class="page deck">
          <header>
            <h2>
              {VARIANT_NAMES[id]}: {deck.cards.length} cards
            </h2>
            <span>
              Cut along the dashed lines. Page {page + 1} of {pages}
            </span>
          </header>
          <Legend design={design} />
          <div class="cuts">
            {deck.cards.slice(page * CARDS_TO_A_PAGE, (page + 1) * CARDS_TO_A_PAGE).map((card) => (
              <div>
                <PrintedCard card={card} design={design} />
              </div>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
