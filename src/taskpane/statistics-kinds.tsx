import type { JSX } from "preact";
import { differing } from "../games/board";
import { featureName, termsOf } from "../games/phrases";
import type { Variant } from "../games/variant";
import type { ClaimKind } from "../session/statistics";
import type { CardStyle } from "../sheets/card-style";
import { listOf } from "../text/list";
import { CardRow } from "./card";

const MOST_KINDS = 4;

/** Three cards that differ in just these features. They illustrate only a claim of three. */
function exampleOf(variant: Variant, features: number): number[] | undefined {
  const { deck, claim } = variant;
  const [first] = deck.cards;
  const second = deck.cards.find((card) => differing(variant, [first, card]) === features);
  if (claim.size !== 3 || second === undefined) return undefined;
  const third = deck.cards.find((card) => card > second && claim.failing([first, second, card]).length === 0);
  return third === undefined ? undefined : [first, second, third];
}

/** The kinds of claim that took longest to see. */
export function SlowestKinds({
  kinds,
  variant,
  cardStyle,
}: {
  kinds: readonly ClaimKind[];
  variant: Variant;
  cardStyle: CardStyle;
}): JSX.Element {
  const { features: all } = variant.deck;
  const rowOf = ({ features, count, mean }: ClaimKind): JSX.Element => {
    const names = all
      .flatMap((feature, i) => (features & (1 << i) ? featureName(feature, cardStyle.preferences.face) : []))
      .reverse();
    const example = exampleOf(variant, features);
    return (
      <tr>
        <th scope="row">
          <div>
            {example && <CardRow cards={example} cardStyle={cardStyle} />}{" "}
            {names.length === all.length ? "every feature" : listOf(names)}
          </div>
        </th>
        <td>{(mean / 1000).toFixed(1)} s</td>
        <td>{count}</td>
      </tr>
    );
  };
  return (
    <>
      <h2>The {termsOf(variant).noun}s that you are slowest to see</h2>
      <table class="kinds">
        <thead>
          <tr>
            <th>They differ in</th>
            <th>Mean</th>
            <th>Seen</th>
          </tr>
        </thead>
        <tbody>{kinds.slice(0, MOST_KINDS).map(rowOf)}</tbody>
      </table>
    </>
  );
}
