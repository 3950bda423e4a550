import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Bot, check, type Program } from "../deck";
import { usualGames } from "../deck/simulation/plan";
import { countOf, makeCount } from "../text/count";
import { RunButtons, SeedField, useRun } from "./chart-run-controls";
import { PlayerCount } from "./deck-player-count";
import { Failure, Figures, Verdict } from "./deck-simulation-report";
import { botsOf, SimulationRun, type Subject } from "./deck-simulation-run";
import { ErrorAlert } from "./error-alert";
import { Choice, submitHandler, Text } from "./fields";
import type { Services } from "./services";

const BOT_NAMES = { random: "Random", search: "Search" };

/** It outlives the view. */
let shared: SimulationRun | undefined;

export default function DeckSimulation({ workbook, clock, name, source }: Services & Subject): JSX.Element {
  const run = (shared ??= new SimulationRun(workbook, clock));
  useRun(run);
  const { program, diagnostics } = useMemo(() => check(source), [source]);
  const mistake = diagnostics.find(({ severity }) => severity === "error");
  const { form, subject, progress, report, sheet, error } = run.state;
  const submit = submitHandler(() => {
    if (program) void run.start({ name, source }, program);
  });

  return (
    <div class="stack odds simulation">
      <form class="stack" onSubmit={submit}>
        <div class="row">
          <Text
            label="Games"
            placeholder={makeCount(usualGames({ bots: program && botsOf(form, program) }))}
            value={form.games}
            onChange={(games) => run.edit({ games })}
          />
          <SeedField value={form.seed} onChange={(seed) => run.edit({ seed })} />
          {program && (
            <PlayerCount
              program={program}
              value={botsOf(form, program).length}
              onChange={(players) => run.edit({ players })}
            />
          )}
        </div>
        {program?.chooses && <Seats run={run} program={program} />}
        <RunButtons run={run} start="Simulate" canStart={!!program} />
      </form>
      {mistake && (
        <ErrorAlert>
          {name} cannot be simulated until it is mended. Line {mistake.line}: {mistake.message}
        </ErrorAlert>
      )}
      {error && <ErrorAlert>{error}</ErrorAlert>}
      {progress && (
        <>
          <progress aria-label="Games played" value={progress.done} max={progress.of} />
          <p class="faint">
            {makeCount(progress.done)} of {countOf(progress.of, "game")} of {subject?.name}. You can play
            meanwhile.
          </p>
        </>
      )}
      {report && subject && subject.source !== source && (
        <p class="alert">
          These results are of {subject.name}
          {subject.name === name && ", before it was edited"}.
        </p>
      )}
      {report?.failure && subject && <Failure failure={report.failure} name={subject.name} />}
      <div role="status" class="stack">
        {report && !report.failure && <Verdict report={report} />}
      </div>
      {report && subject && run.hasTable && <Figures report={report} name={subject.name} />}
      {sheet === "filling" && <p class="faint">Filling the Simulation sheet…</p>}
      {!report && !progress && (
        <p class="faint">
          Is {name} fair? Bots play it many times to find out. Give one seat to Search to see how far skill
          pays. The Simulation sheet gets a table and a chart, in place of the last ones.
        </p>
      )}
    </div>
  );
}

interface Props {
  run: SimulationRun;
  program: Program;
}

function Seats({ run, program }: Props): JSX.Element {
  const { form } = run.state;
  return (
    <div class="bots" role="group" aria-label="Bots">
      {botsOf(form, program).map((bot, seat) => (
        <Choice<Exclude<Bot, "person">>
          key={seat}
          label={program.players[seat]}
          choices={BOT_NAMES}
          value={bot === "search" ? bot : "random"}
          onChange={(chosen) => run.edit({ bots: { ...form.bots, [seat]: chosen } })}
        />
      ))}
    </div>
  );
}
