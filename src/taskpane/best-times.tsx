import type { JSX } from "preact";
import { VARIANT_NAMES, type VariantId } from "../games/variant";
import { makeTime } from "../games/words";
import type { BestTime } from "../save/scores";
import { makeDay } from "../session/clock";

interface Props {
  /** The best times of every variant. */
  all: readonly BestTime[];
  variant: VariantId;
  counts: boolean;
}

export default function BestTimes({ all, variant, counts }: Props): JSX.Element {
  const best = all.filter((entry) => (entry.variant ?? "set") === variant);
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
      {!counts && (
        <p class="faint">This game does not count: it has a hint, an undo, a typed seed or first cards.</p>
      )}
    </section>
  );
}
