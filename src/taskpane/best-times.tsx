import type { JSX } from "preact";
import { makeTime } from "../games/words";
import type { BestTime } from "../save/scores";
import { makeDay } from "../session/clock";

export function BestTimes({ best, counts }: { best: readonly BestTime[]; counts: boolean }): JSX.Element {
  return (
    <section class="best">
      <h2>Best times</h2>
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
