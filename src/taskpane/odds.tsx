import type { JSX } from "preact";
import { VARIANT_NAMES } from "../games/variant";
import { VARIANTS } from "../games/variants";
import { USUAL_DEALS } from "../odds/experiment";
import type { Odds } from "../odds/statistics";
import * as words from "../odds/words";
import { makeCount } from "../text/count";
import { RunButtons, SeedField, useRun } from "./chart-run-controls";
import { ErrorAlert } from "./error-alert";
import { Choice, submitHandler, Text } from "./fields";
import { LABELS, OddsRun } from "./odds-run";
import type { Services } from "./services";
import { Switch } from "./switch";

/** It outlives the view. */
let shared: OddsRun | undefined;

export default function OddsView({ workbook, clock }: Services): JSX.Element {
  const run = (shared ??= new OddsRun(workbook, clock));
  useRun(run);
  const { form, progress, odds, sheet, error } = run.state;
  const submit = submitHandler(() => void run.start());

  return (
    <div class="stack odds">
      <form class="stack" onSubmit={submit}>
        <div class="row">
          <Choice
            label="Variant"
            choices={VARIANT_NAMES}
            value={form.variant}
            onChange={(variant) => run.edit({ variant })}
          />
          <Text
            label={LABELS.cards}
            placeholder={`${VARIANTS[form.variant].boardSize}`}
            value={form.cards}
            onChange={(cards) => run.edit({ cards })}
          />
        </div>
        <div class="row">
          <Text
            label={LABELS.deals}
            placeholder={makeCount(USUAL_DEALS)}
            value={form.deals}
            onChange={(deals) => run.edit({ deals })}
          />
          <SeedField value={form.seed} onChange={(seed) => run.edit({ seed })} />
        </div>
        <Switch
          label="Boards met in whole games"
          value={form.inGame}
          onChange={(inGame) => run.edit({ inGame })}
        />
        <RunButtons run={run} start="Deal boards" />
      </form>
      {error && <ErrorAlert>{error}</ErrorAlert>}
      {progress && (
        <>
          <progress aria-label="Boards dealt" value={progress.done} max={progress.of} />
          <p class="faint">
            {makeCount(progress.done)} of {makeCount(progress.of)} boards. You can play meanwhile.
          </p>
        </>
      )}
      <p role="status" class="lines">
        {odds && [...words.summaryOf(odds), words.shortfallOf(odds)].filter(Boolean).join("\n")}
      </p>
      {odds && <Table odds={odds} />}
      {sheet === "filling" && <p class="faint">Filling the Odds sheet…</p>}
      {!odds && !progress && (
        <p class="faint">
          How often do 12 cards hold no set? Deal many boards to find out. The Odds sheet gets a table and a
          chart of how many held 0, 1, 2… sets, in place of the last ones.
        </p>
      )}
    </div>
  );
}

function Table({ odds: { experiment, rows } }: { odds: Odds }): JSX.Element {
  return (
    <>
      <table>
        <caption>{words.titleOf(experiment)}</caption>
        <thead>
          <tr>
            {[words.claimsName(experiment.variant), "Boards", "Share", "95% interval"].map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              <th scope="row">{words.rowName(row)}</th>
              <td>{makeCount(row.boards)}</td>
              <td>{words.makePercent(row.share)}%</td>
              <td>{words.makeInterval(row)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {words.notesOf(experiment).map((line) => (
        <p class="faint">{line}</p>
      ))}
    </>
  );
}
