import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { placesOf } from "../games/board";
import { SOLO_PARTS } from "../games/catalogue";
import type { View } from "../games/game";
import { termsOf } from "../games/phrases";
import { type Play, viewOf } from "../games/play";
import { withVariants } from "../games/variant-loader";
import { COMMAND_NAMES, messageOf, say } from "../games/words";
import { cardNamesOf } from "../sheets/card-style";
import type { GameSession } from "../session/game-session";
import { Lazy } from "../text/lazy";
import { Board } from "./board";
import { pressOfKey, keyOfSeat, learnLayout } from "./keys";
import { Miss } from "./miss";
import { onDemand } from "./on-demand";
import { OptionsForm } from "./options";
import type { GameServices } from "./services";

const PAIRS = withVariants(() => import(/* webpackChunkName: "variants" */ "./pairs"));
const SOLO_VIEWS = new Lazy(() => import(/* webpackChunkName: "solo" */ "./solo-views"));
SOLO_PARTS.push(SOLO_VIEWS);

const Review = onDemand(() => import(/* webpackChunkName: "review" */ "./review"));
const Together = onDemand(() => import(/* webpackChunkName: "together" */ "./together"));

export function GameScreen({ session, clock, pageUrl, play }: GameServices & { play: Play }): JSX.Element {
  const { state } = session;
  const view = viewOf(play);
  const { variant } = view;
  const cardStyle = { ...state, deck: variant.deck };
  const Pairs = !play.question && PAIRS.value?.Pairs;
  const names = cardNamesOf(state.preferences);
  const isChoosing = play.question === "newGame" || view.over;
  const solo = SOLO_VIEWS.value;
  const bestTimes = solo && <solo.BestTimes view={view} scores={state.scores} />;
  useKeys(session);
  return (
    <div class={isChoosing ? "game choosing" : "game"}>
      <div class="row" role="group" aria-label="Commands">
        <button
          class={play.question === "newGame" ? "lit" : view.over ? "primary" : ""}
          onClick={() => session.dispatch({ type: "newGame" })}
        >
          {COMMAND_NAMES.newGame}
        </button>
        {view.commands.map((command) => (
          <button
            class={play.question === command ? "lit" : ""}
            aria-keyshortcuts={command === "clear" ? "Escape" : undefined}
            onClick={() => session.dispatch({ type: "command", command })}
          >
            {COMMAND_NAMES[command]}
          </button>
        ))}
      </div>
      {!view.shared && <Seats session={session} clock={clock} view={view} />}
      {state.company && <Together company={state.company} />}
      <Board
        slots={view.slots}
        cursor={view.cursor}
        cardStyle={cardStyle}
        onPress={(place) => session.dispatch({ type: "card", place })}
      />
      <div class="message">
        {view.missed && !play.question && !view.paused && <Miss view={view} cardStyle={cardStyle} />}
        <p role="status">{messageOf(play, view, names)}</p>
        {play.question && (
          <>
            <button class="primary" onClick={() => session.answer(true)}>
              Yes
            </button>
            <button onClick={() => session.answer(false)}>No</button>
          </>
        )}
      </div>
      {Pairs && <Pairs view={view} cardStyle={cardStyle} />}
      {isChoosing && (
        <details open={!view.over || !!state.formError}>
          <summary>Options for the new game</summary>
          <OptionsForm session={session} />
        </details>
      )}
      {solo && <solo.Listed view={view} cardStyle={cardStyle} />}
      {view.over && bestTimes}
      {view.over && <Review {...{ session, pageUrl, Board, view, cardStyle }} />}
      {view.over && view.board.length > 0 && <h2>The last board</h2>}
      <footer>
        <span class="seed">
          {view.title}, seed <b>{view.seed}</b>
        </span>
        <span>{say(view.status, view, names)}</span>
        <span>{say(view.counter, view, names)}</span>
      </footer>
      {!view.over && bestTimes}
    </div>
  );
}

type Timed = Pick<GameServices, "session" | "clock">;

function Seats({ session, clock, view }: Timed & { view: View }): JSX.Element {
  const Time = SOLO_VIEWS.value?.Time;
  return (
    <div class="row" role="group" aria-label="Scores">
      {view.seats.map(({ name, points, pressable }, seat) => (
        <span
          class={view.player === seat ? "seat lit" : "seat"}
          data-key={pressable ? keyOfSeat(seat) : undefined}
        >
          {pressable ? (
            <button
              class="name"
              aria-describedby={`points-${seat}`}
              aria-pressed={view.player === seat}
              aria-keyshortcuts={keyOfSeat(seat)}
              title={`Call ${termsOf(view.variant).aNoun}. Key: ${keyOfSeat(seat)}`}
              onClick={() => session.dispatch({ type: "player", seat })}
            >
              {name}
            </button>
          ) : (
            <span class="name">{name}</span>
          )}
          : <b id={`points-${seat}`}>{points}</b>
        </span>
      ))}
      {view.penalty !== undefined && Time && <Time session={session} clock={clock} penalty={view.penalty} />}
    </div>
  );
}

function useKeys(session: GameSession): void {
  const [, setLayoutKnown] = useState(false);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
      const press = isTyping || event.repeat ? undefined : pressOfKey(event);
      const game = session.state.play?.game;
      if (!press || !game || (press.type === "card" && placesOf(game)[press.place] === undefined)) return;
      event.preventDefault();
      if (event.code === "Escape" && session.state.play?.question) session.answer(false);
      else session.dispatch(press);
    };
    void learnLayout().then(() => setLayoutKnown(true));
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, [session]);
}
