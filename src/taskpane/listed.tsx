import type { JSX } from "preact";
import type { View } from "../games/game";
import { capital, termsOf } from "../games/phrases";
import type { CardStyle } from "../sheets/card-style";
import { CardRow } from "./card";

/** A puzzle's claims: those that were found, and at the end the others. */
export function Listed({ view, cardStyle }: { view: View; cardStyle: CardStyle }): JSX.Element | null {
  if (!view.listed?.length) return null;
  return (
    <ol class="listed" aria-label={`${capital(termsOf(view.variant).noun)}s`}>
      {view.listed.map((cards, i) => (
        <li class={i < view.finds.length ? "" : "unfound"}>
          <CardRow cards={cards} cardStyle={cardStyle} />
          {i >= view.finds.length && <span class="unseen">not found</span>}
        </li>
      ))}
    </ol>
  );
}
