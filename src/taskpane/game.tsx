import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../games/game";
import { type Play, viewOf } from "../games/play";
import { COMMAND_NAMES, makeTime, messageOf, say } from "../games/words";
import { voiceOf } from "../sheets/looks";
import type { Table } from "../table/table";
import { BestTimes } from "./best-times";
import { Board } from "./board";
import { CardRow } from "./card";
import { actionOfKey, keyOfSeat, learnLayout } from "./keys";
import { onDemand } from "./on-demand";
import { OptionsForm } from "./options";
import type { Services } from "./services";

const Review = onDemand(() => import(/* webpackChunkName: "review" */ "./review"));

export function GameView({ table, play }: Services & { play: Play }): JSX.Element {
  const { state } = table;
  const view = viewOf(play.game);
  const voice = voiceOf(state.preferences);
  const isChoosing = play.question === "newGame" || view.over;
  const bestTimes = view.ranked !== undefined && <BestTimes best={state.records.best} counts={view.ranked} />;
  useKeys(table);
  return (
    <div class={isChoosing ? "game choosing" : "game"}>
      <div class="row" role="group" aria-label="Commands">
        <button
          class={play.question === "newGame" ? "lit" : view.over ? "primary" : ""}
          onClick={() => table.dispatch({ type: "newGame" })}
        >
          {COMMAND_NAMES.newGame}
        </button>
        {view.commands.map((command) => (
          <button
            class={play.question === command ? "lit" : ""}
            aria-keyshortcuts={command === "clear" ? "Escape" : undefined}
            onClick={() => table.dispatch({ type: "command", command })}
          >
            {COMMAND_NAMES[command]}
          </button>
        ))}
      </div>
      <Seats table={table} view={view} />
      <Board view={view} looks={state} onPress={(place) => table.dispatch({ type: "card", place })} />
      <div class="message">
        {view.missed && !play.question && !view.paused && <CardRow cards={view.lastClaim} looks={state} />}
        <p role="status">{messageOf(play, view, voice)}</p>
        {play.question && (
          <>
            <button class="primary" onClick={() => table.answer(true)}>
              Yes
            </button>
            <button onClick={() => table.answer(false)}>No</button>
          </>
        )}
      </div>
      {isChoosing && (
        <details open={!view.over || !!state.optionsError}>
          <summary>Options for the new game</summary>
          <OptionsForm table={table} />
        </details>
      )}
      {!!view.listed?.length && (
        <ol class="listed" aria-label="Sets">
          {view.listed.map((cards, i) => (
            <li class={i < view.finds.length ? "" : "unfound"}>
              <CardRow cards={cards} looks={state} />
              {i >= view.finds.length && <span class="unseen">not found</span>}
            </li>
          ))}
        </ol>
      )}
      {view.over && bestTimes}
      {view.over && <Review view={view} looks={state} />}
      {view.over && view.board.length > 0 && <h2>The last board</h2>}
      <footer>
        <span class="seed">
          {view.title}, seed <b>{view.seed}</b>
        </span>
        <span>{say(view.status, view, voice)}</span>
        <span>{say(view.counter, view, voice)}</span>
      </footer>
      {!view.over && bestTimes}
    </div>
  );
}

function Seats({ table, view }: { table: Table; view: View }): JSX.Element {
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
              title={`Call a set. Key: ${keyOfSeat(seat)}`}
              onClick={() => table.dispatch({ type: "player", seat })}
            >
              {name}
            </button>
          ) : (
            <span class="name">{name}</span>
          )}
          : <b id={`points-${seat}`}>{points}</b>
        </span>
      ))}
      {view.penalty !== undefined && <Time table={table} penalty={view.penalty} />}
    </div>
  );
}

/** Ticks in the pane alone. The workbook learns the time with each press. */
function Time({ table, penalty }: { table: Table; penalty: number }): JSX.Element {
  const [, setSecond] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSecond(Math.floor(table.elapsed / 1000)), 200);
    return () => clearInterval(timer);
  }, [table]);
  return (
    <span class="seat">
      Time: <b role="timer">{makeTime(table.elapsed + penalty)}</b>
    </span>
  );
}

function useKeys(table: Table): void {
  const [, setLayoutKnown] = useState(false);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
      const action = isTyping || event.repeat ? undefined : actionOfKey(event);
      const game = table.state.play?.game;
      if (!action || !game || (action.type === "card" && action.place >= game.board.length)) return;
      event.preventDefault();
      if (event.code === "Escape" && table.state.play?.question) table.answer(false);
      else table.dispatch(action);
    };
    void learnLayout().then(() => setLayoutKnown(true));
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, [table]);
}
