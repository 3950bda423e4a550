// What the pane shows of a simulation that is over.
import type { JSX } from "preact";
import type { Report } from "../deck/simulation/report";
import type { Incident } from "../deck/simulation/tally";
import * as words from "../deck/simulation/words";
import { makeInterval, makePercent } from "../odds/share";
import { makeCount } from "../text/count";

export function Verdict({ report }: { report: Report }): JSX.Element {
  if (report.games === 0) return <p>Stopped before the first game had ended.</p>;
  const [verdict, reason] = words.verdictOf(report);
  return (
    <>
      <p>
        <strong>{verdict}</strong> {reason}
      </p>
      {report.skill && <p>{words.skillOf(report).join(" ")}</p>}
      <p class="faint">{words.summaryOf(report)}</p>
    </>
  );
}

export function Figures({ report, name }: { report: Report; name: string }): JSX.Element {
  const { firstUnfinished } = report;
  return (
    <>
      <table>
        <caption>Who wins {name}</caption>
        <thead>
          <tr>
            {["Player", "Games", "Share", "95% interval"].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {words.rowsOf(report).map((row) => (
            <tr>
              <th scope="row">{row.bot === "search" ? `${row.name} (search)` : row.name}</th>
              <td>{makeCount(row.wins)}</td>
              <td>{makePercent(row.share)}%</td>
              <td>{makeInterval(row)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {words.notesOf(report).map((line) => (
        <p class="faint">{line}</p>
      ))}
      {firstUnfinished && (
        <div class="alert stack">
          <p>{words.unfinishedOf(firstUnfinished)}</p>
          <Replay incident={firstUnfinished} name={name} />
        </div>
      )}
    </>
  );
}

export function Failure({ failure, name }: { failure: Incident; name: string }): JSX.Element {
  const { line, message, excerpt } = failure.diagnostic;
  const isAtQuery = words.isAtQuery(failure);
  return (
    <div class="alert error stack" role="alert">
      <p>
        {!isAtQuery && <strong>{words.failureOf(failure)} </strong>}
        Line {line}: {isAtQuery ? words.NO_QUERY : message}
      </p>
      <code>{excerpt.trim()}</code>
      {!isAtQuery && <Replay incident={failure} name={name} />}
    </div>
  );
}

function Replay({ incident, name }: { incident: Incident; name: string }): JSX.Element {
  return (
    <p>
      To replay it in a terminal: <code>{words.replayOf(incident, name)}</code>
    </p>
  );
}
