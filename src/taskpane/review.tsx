import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { View } from "../games/game";
import { termsOf } from "../games/phrases";
import { momentsOf, timesByDifference } from "../games/review";
import { makeTime } from "../games/time";
import type { CardStyle } from "../sheets/card-style";
import type { Board as GameBoard } from "./board";
import { CardRow } from "./card";
import type { GameServices } from "./services";
import { Share } from "./share";

/** A large board of a variant can hold thousands of claims. */
const MOST_LISTED = 60;

const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(1);

const mean = (times: readonly number[]): number => times.reduce((sum, time) => sum + time, 0) / times.length;

interface Props extends Pick<GameServices, "session" | "pageUrl"> {
  view: View;
  cardStyle: CardStyle;
  /** Handed in, since a module that two scripts share makes the main one larger. */
  Board: typeof GameBoard;
}

/** What a finished game can teach: which sets were slow to see, and which were never seen. */
export default function Review({ view, cardStyle, Board, session, pageUrl }: Props): JSX.Element {
  const moments = useMemo(() => momentsOf(view), [view.finds]);
  const times = useMemo(() => timesByDifference(view), [view.finds]);
  const [{ index, shown }, go] = useState({ index: 0, shown: 0 });
  const { noun } = termsOf(view.variant);
  const moment = moments[index];
  const step = (by: number): void => go({ index: (index + by + moments.length) % moments.length, shown: 0 });
  return (
    <section class="review">
      <Share view={view} session={session} pageUrl={pageUrl} />
      {times.flat().length > 0 && (
        <>
          <h2>How long each {noun} took</h2>
          <table>
            <thead>
              <tr>
                <th>Features that differ</th>
                <th>Mean</th>
                <th>Each {noun}, in seconds</th>
              </tr>
            </thead>
            <tbody>
              {times.map((group, i) => (
                <tr>
                  <th scope="row">{i + 1}</th>
                  <td>{group.length > 0 ? `${seconds(mean(group))} s` : "–"}</td>
                  <td>{group.map(seconds).join(", ") || "none"}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
      {moment && (
        <>
          <h2>The {noun}s that were missed</h2>
          <div class="row" hidden={moments.length === 1}>
            <button onClick={() => step(-1)}>Earlier</button>
            <span class="seat" aria-live="polite">
              Board {index + 1} of {moments.length}
            </span>
            <button onClick={() => step(1)}>Later</button>
          </div>
          <Board
            slots={moment.places.map((card, place) =>
              card === undefined
                ? undefined
                : {
                    card,
                    marked: moment.missed[shown]?.includes(card),
                    fromLastClaim: place >= moment.board.length,
                  },
            )}
            cardStyle={cardStyle}
          />
          <div class="listed">
            {moment.overlooked && "You pressed No Set here. "}
            {moment.missed.length > 0 ? "Missed:" : `No ${noun} was missed here.`}
            {moment.missed.slice(0, MOST_LISTED).map((cards, i) => (
              <button
                class={i === shown ? "lit" : ""}
                aria-pressed={i === shown}
                onClick={() => go({ index, shown: i })}
              >
                <CardRow cards={cards} cardStyle={cardStyle} />
              </button>
            ))}
            {moment.missed.length > MOST_LISTED && "and more"}
          </div>
          {moment.taken.map(({ cards, seat, at, took }) => (
            <p class="listed">
              <span>
                {view.listed ? "Found" : "Taken"}
                {(view.seats.length > 1 || view.seats[seat].computer) && ` by ${view.seats[seat].name}`}
                {took > 0 && ` in ${seconds(took)} s,`} at {makeTime(at)}:
              </span>
              <CardRow cards={cards} cardStyle={cardStyle} />
            </p>
          ))}
        </>
      )}
    </section>
  );
}
