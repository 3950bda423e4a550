import type { JSX } from "preact";
import type { View } from "../games/game";
import { featureName } from "../games/words";
import type { CardStyle } from "../sheets/card-style";
import { CardRow } from "./card";

/** The cards of a miss, and which of their features hold. */
export function Miss({ view, cardStyle }: { view: View; cardStyle: CardStyle }): JSX.Element | null {
  const { claim, deck } = view.variant;
  const failing = claim.failing(view.lastClaim);
  // Undo leaves no claim to explain, and in a shared game someone else's may have held since.
  if (view.lastClaim.length === 0 || view.lastClaim === view.finds.at(-1)?.cards) return null;
  const row = (name: string, verdict: string): JSX.Element => (
    <tr class={verdict}>
      <th scope="row">{name}</th>
      <td class="unseen">{verdict}</td>
    </tr>
  );
  return (
    <div class="miss">
      {!claim.pairs && <CardRow cards={view.lastClaim} cardStyle={cardStyle} />}
      <table aria-label="Features">
        <tbody>
          {deck.features
            .map((feature) =>
              row(
                featureName(feature, cardStyle.preferences.face),
                failing.includes(feature) ? "fails" : "holds",
              ),
            )
            .reverse()}
          {failing.length === 0 && row("chain", "fails")}
        </tbody>
      </table>
    </div>
  );
}
