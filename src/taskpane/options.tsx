import type { JSX } from "preact";
import type { Level, Picking, Seat } from "../games/game";
import type { Kind } from "../games/play";
import { LONGEST } from "../table/options";
import type { Table } from "../table/table";
import { Choice, Text } from "./fields";

const GAMES: Record<Kind, string> = {
  classic: "1994 game",
  solitaire: "Solitaire",
  duel: "Duel",
  puzzle: "Puzzle",
};

const ABOUT: Record<Kind, string> = {
  classic: "People or computers race each other to see sets.",
  solitaire: "Clear the deck against the clock. A miss adds ten seconds.",
  duel: "Take turns with the computer on nine cards.",
  puzzle: "Twelve cards hold exactly six sets. Find them all.",
};

const LEVELS: Record<Level, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };

const PICKINGS: Record<Picking, string> = { quick: "Quick", 1994: "1994" };

const SITTERS = {
  person: "Person",
  easy: "Computer, easy",
  medium: "Computer, medium",
  hard: "Computer, hard",
};

/** The options of the next game. Before there is any game, Play stands in the form. */
export function OptionsForm({ table }: { table: Table }): JSX.Element {
  const { options, optionsError, play, opening } = table.state;
  const { kind, players, seats } = options;
  const seat = (index: number, change: Partial<Seat>): void =>
    table.choose({ seats: seats.map((other, i) => (i === index ? { ...other, ...change } : other)) });
  const submit = (event: Event): void => {
    event.preventDefault();
    table.dispatch({ type: "newGame" });
  };
  return (
    <form class="form" onSubmit={submit}>
      <div class="row">
        <Choice label="Game" value={kind} choices={GAMES} onChange={(kind) => table.choose({ kind })} />
        {kind === "classic" && (
          <Choice<string>
            label="Players"
            value={String(players)}
            choices={{ 1: "1", 2: "2", 3: "3" }}
            onChange={(count) => table.choose({ players: Number(count) })}
          />
        )}
        {kind === "duel" && (
          <Choice
            label="Level"
            value={options.level}
            choices={LEVELS}
            onChange={(level) => table.choose({ level })}
          />
        )}
        {kind === "puzzle" && (
          <Choice
            label="Which"
            value={options.daily ? "today" : "new"}
            choices={{ today: "Today's", new: "A new one" }}
            onChange={(which) => table.choose({ daily: which === "today" })}
          />
        )}
        <button class="primary go" disabled={opening}>
          {play ? "Start" : "Play"}
        </button>
      </div>
      {optionsError ? (
        <p class="alert error" role="alert">
          {optionsError}
        </p>
      ) : (
        <p class="faint">{ABOUT[kind]}</p>
      )}
      {kind === "classic" &&
        seats.slice(0, players).map(({ name, computer }, i) => (
          <div class="row">
            <Text
              unlabelled
              label={`Name in seat ${i + 1}`}
              placeholder={`Name in seat ${i + 1}`}
              maxLength={LONGEST.name}
              value={name}
              onChange={(name) => seat(i, { name })}
            />
            <Choice
              unlabelled
              label={`Who is in seat ${i + 1}`}
              value={computer ?? "person"}
              choices={SITTERS}
              onChange={(who) => seat(i, { computer: who === "person" ? undefined : who })}
            />
          </div>
        ))}
      <div class="row">
        {kind === "classic" && (
          <Choice
            label="Way to pick"
            value={options.picking}
            choices={PICKINGS}
            onChange={(picking) => table.choose({ picking })}
          />
        )}
        {kind === "duel" && (
          <Text
            label="Points to win"
            value={options.target}
            onChange={(target) => table.choose({ target })}
          />
        )}
        <Text
          label="Seed"
          placeholder="Any text, or none"
          value={options.seed}
          onChange={(seed) => table.choose({ seed })}
        />
      </div>
      <Text
        label="First cards"
        placeholder="Such as 66 17 62, or 2gfd 3rbo"
        value={options.firstCards}
        onChange={(firstCards) => table.choose({ firstCards })}
      />
    </form>
  );
}
