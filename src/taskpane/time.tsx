import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { makeTime } from "../games/time";
import { every } from "../session/clock";
import type { GameServices } from "./services";

/** Ticks in the pane alone. The workbook learns the time with each press. */
export function Time({
  session,
  clock,
  penalty,
}: Pick<GameServices, "session" | "clock"> & { penalty: number }): JSX.Element {
  const [, setSecond] = useState(0);
  useEffect(() => every(clock, 200, () => setSecond(Math.floor(session.elapsed / 1000))), [session]);
  return (
    <span class="seat">
      Time: <b role="timer">{makeTime(session.elapsed + penalty)}</b>
    </span>
  );
}
