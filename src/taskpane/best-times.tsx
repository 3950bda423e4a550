import type { JSX } from "preact";
import type { View } from "../games/game";
import { VARIANT_NAMES } from "../games/variant";
import { makeTime } from "../games/time";
import type { Scores } from "../save/scores";
import { makeDay } from "../session/clock";

export function BestTimes({ view, scores }: { view: View; scores: Scores }): JSX.Element | null {
  if (view.ranked === undefined) return null;
  const variant = view.variant.id;
  const best = scores.best.filter((entry) => (entry.variant ?? "set") === variant);
  return (
    <section class="best">
      <h2>Best times{variant !== "set" && ` at ${VARIANT_NAMES[variant]}`}</h2>
      {best.length === 0 ? (
        <p class="faint">None yet.</p>
      ) : (
        <ol>
          {best.map(({ time, date }) => (
            <li>
              <b>{makeTime(time)}</b> <span class="faint">{makeDay(date)}</span>
            </li>
          ))}
        </ol>
      )}
      {!view.ranked && (
        <p class="faint">This game does not count: it has a hint, an undo, a typed seed or first cards.</p>
      )}
    </section>
  );
}
