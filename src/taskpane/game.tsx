import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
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
import { Fold } from "./fold";
import { AGAIN_KEY, keyOfSeat, labelOf, learnLayout, pressOfKey } from "./keys";
import { Miss } from "./miss";
import { onDemand } from "./on-demand";
import { OptionsForm } from "./options";
import type { GameServices } from "./services";
import { Taken } from "./taken";
import { YesNo } from "./yes-no";

const PAIRS = withVariants(() => import(/* webpackChunkName: "variants" */ "./pairs"));
const SOLO_VIEWS = new Lazy(() => import(/* webpackChunkName: "solo" */ "./solo-views"));
SOLO_PARTS.push(SOLO_VIEWS);

const Review = onDemand(() => import(/* webpackChunkName: "review" */ "./review"));
const Together = onDemand(() => import(/* webpackChunkName: "together" */ "./together"));

const WAITS = {
  board: "The computer waits until you go back to the Board.",
  press: "The computer waits for your first press.",
};

interface Props extends GameServices {
  play: Play;
  inExcel?: boolean;
  /** The button that opens the lesson. */
  learn: JSX.Element;
}

export function GameScreen({ session, clock, pageUrl, play, learn, inExcel }: Props): JSX.Element {
  const { state } = session;
  const view = viewOf(play);
  const { variant } = view;
  const cardStyle = { ...state, deck: variant.deck };
  const Pairs = !play.question && PAIRS.value?.Pairs;
  const names = cardNamesOf(state.preferences);
  const isChoosing = play.question === "newGame";
  const solo = SOLO_VIEWS.value;
  // The sentences are written for the Board too, which has no Yes of its own.
  const message = messageOf(play, view, names);
  const won = useWon(view);
  const newGame = (): void => session.dispatch({ type: "newGame" });
  const game = useRef<HTMLDivElement>(null);
  useKeys(session);
  // A game may have been started from far down a form or a review, and it ends with its last board in view.
  useLayoutEffect(() => void game.current?.parentElement?.scrollTo(0, 0), [view.over, isChoosing]);
  return (
    <div
      ref={game}
      class={`game${isChoosing ? " choosing" : ""}${view.over ? " over" : ""}${inExcel ? " in-excel" : ""}`}
      data-claim={variant.claim.pairs ? "pairs" : variant.claim.id}
      data-variant={variant.id}
      data-kind={play.game.kind}
    >
      <div class="table">
        <div class="row" role="group" aria-label="Commands">
          <button class={isChoosing ? "lit" : ""} onClick={newGame}>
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
        {state.company && <Together company={state.company} part="members" />}
        <Board
          slots={view.slots}
          cursor={view.cursor}
          won={won}
          cardStyle={cardStyle}
          onPress={(place) => session.dispatch({ type: "card", place })}
        />
      </div>
      <div class="message">
        {view.missed && !play.question && !view.paused && <Miss view={view} cardStyle={cardStyle} />}
        <p id="message" role="status">
          {inExcel ? message : message.replace(" in the pane", "")}
        </p>
        {play.question && (
          <YesNo key={play.question} question="message" onAnswer={(yes) => session.answer(yes)} />
        )}
        {view.over && (
          <button class="primary" aria-keyshortcuts={labelOf(AGAIN_KEY)} onClick={newGame}>
            Play again
            <kbd aria-hidden="true" data-key={labelOf(AGAIN_KEY)} />
          </button>
        )}
      </div>
      {Pairs && <Pairs view={view} cardStyle={cardStyle} />}
      <p class="waiting" aria-live="polite">
        {state.computerWaitsFor && WAITS[state.computerWaitsFor]}
      </p>
      {state.company && <Together company={state.company} part="news" />}
      {view.listed && solo ? (
        <solo.Listed view={view} cardStyle={cardStyle} />
      ) : (
        <Taken view={view} cardStyle={cardStyle} />
      )}
      <footer>
        <span class="seed">
          {view.title}, seed <b>{view.seed}</b>
        </span>
        <span>{say(view.status, view, names)}</span>
        <span>{say(view.counter, view, names)}</span>
      </footer>
      {(isChoosing || view.over) && (
        <Fold summary="Options for the new game" opensFor={state.formError ? state : isChoosing}>
          <div class="stack">
            <OptionsForm session={session} />
            {learn}
          </div>
        </Fold>
      )}
      {solo && <solo.BestTimes view={view} scores={state.scores} />}
      {view.over && <Review {...{ session, pageUrl, Board, view, cardStyle }} />}
    </div>
  );
}

/** Where the last claim lay, if it was taken while the game was in view. */
function useWon({ finds }: View): { count: number; places: number[] } | undefined {
  const count = finds.length;
  const seen = useRef(count);
  return useMemo(() => {
    const find = count > seen.current ? finds[count - 1] : undefined;
    seen.current = count;
    return find && { count, places: find.cards.map((card) => find.board.indexOf(card)) };
  }, [count]);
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
      const game = session.state.play?.game;
      const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
      if (!game || isTyping || event.repeat) return;
      const isAgain =
        game.over && event.code === AGAIN_KEY && !(event.ctrlKey || event.metaKey || event.altKey);
      const press = pressOfKey(event) ?? (isAgain && ({ type: "newGame" } as const));
      if (!press || (press.type === "card" && placesOf(game)[press.place] === undefined)) return;
      event.preventDefault();
      session.dispatch(press);
    };
    void learnLayout().then(() => setLayoutKnown(true));
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, [session]);
}
