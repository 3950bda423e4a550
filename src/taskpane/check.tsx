// "Check this Excel": its button, its questions and its result.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { CheckKind, CheckState, ExcelCheck } from "../session/check";
import { CheckReport, summaryOf } from "./check-report";
import { ErrorAlert } from "./error-alert";
import type { Services } from "./services";

/** Kept here, so that the last report is still there when the user comes back to Settings. */
let loaded: ExcelCheck | undefined;

/** The first click of a double click may put another button under the second. */
const singleClick =
  (act: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) act();
  };

export interface CheckControl {
  check: ExcelCheck | undefined;
  isRunning: boolean;
  isUnloadable: boolean;
  start: (kind: CheckKind) => void;
}

/** A check stops when its page is left, since nobody would see its questions. */
export function useCheck(loadCheck: Services["loadCheck"]): CheckControl {
  const [isUnloadable, setUnloadable] = useState(false);
  const [, redraw] = useState({});
  const isMounted = useRef(true);
  useEffect(() => {
    // The check may have moved on between the drawing and this effect.
    redraw({});
    return loaded?.subscribe(() => redraw({}));
  }, [loaded]);
  useEffect(
    () => () => {
      isMounted.current = false;
      loaded?.stop();
    },
    [],
  );
  const begin = (check: ExcelCheck, kind: CheckKind): void => {
    loaded = check;
    if (isMounted.current) check.start(kind);
    setUnloadable(false);
    redraw({});
  };
  return {
    check: loaded,
    isRunning: (loaded?.state?.phase ?? "done") !== "done",
    isUnloadable,
    start: (kind) =>
      void loadCheck().then(
        (check) => begin(check, kind),
        () => setUnloadable(true),
      ),
  };
}

export function Check({ check, isRunning, isUnloadable, start }: CheckControl): JSX.Element {
  const state = check?.state;
  const section = useRef<HTMLElement>(null);
  const wasRunning = useRef(isRunning);
  useEffect(() => {
    if (wasRunning.current && !isRunning) section.current?.scrollIntoView({ block: "start" });
    wasRunning.current = isRunning;
  });

  return (
    <section class="stack check" ref={section} aria-label="Check of this Excel">
      {isRunning ? (
        <h2>{state?.kind === "pair" ? "Checking with two people" : "Checking this Excel"}</h2>
      ) : (
        <div class="row">
          <button onClick={singleClick(() => start("alone"))}>Check this Excel</button>
          <button onClick={singleClick(() => start("pair"))}>Check with two people</button>
        </div>
      )}
      {isUnloadable && (
        <ErrorAlert>The check could not be loaded. Is Tercet's server still running?</ErrorAlert>
      )}
      {isRunning && <progress aria-label="Progress" max={state?.probeCount} value={state?.findings.length} />}
      <p class={state ? "prompt" : "faint"} role="status">
        {statusOf(state)}
      </p>
      {!state && (
        <p class="faint">
          “Check with two people” tries a shared workbook. You each press it, within two minutes.
        </p>
      )}
      {check &&
        state?.phase === "probing" &&
        (state.kind === "pair" ? (
          <button onClick={singleClick(() => check.stop())}>Stop</button>
        ) : (
          <Answers check={check} state={state} />
        ))}
      {check && state?.phase === "done" && <Result check={check} state={state} />}
    </section>
  );
}

function statusOf(state: CheckState | undefined): string {
  if (!state)
    return "Tries what Tercet assumes of Excel, in under a minute, on scratch sheets that it removes.";
  if (state.phase === "cleaning")
    return "Removing the scratch sheets. If you are typing in a cell, press Enter.";
  if (state.phase === "done") return state.obstacle ?? summaryOf(state.findings);
  if (state.kind === "pair")
    return state.findings.length === 0
      ? "Waiting up to two minutes for the other person to press “Check with two people” in this workbook. AutoSave must be on for you both."
      : "Found the other person. Sending cells there and back…";
  return state.question?.text ?? "Trying things on a scratch sheet…";
}

interface Props {
  check: ExcelCheck;
  state: CheckState;
}

function Answers({ check, state: { question } }: Props): JSX.Element {
  return (
    <>
      <div class="row answers">
        {question?.answers.map((answer) => (
          <button key={answer} onClick={singleClick(() => check.answer(answer))}>
            {answer}
          </button>
        ))}
      </div>
      <div class="row">
        <button disabled={!question} onClick={singleClick(() => check.answer())}>
          Skip
        </button>
        <button onClick={singleClick(() => check.stop())}>Stop</button>
      </div>
    </>
  );
}

function Result({ check, state: { hasLeftovers, findings } }: Props): JSX.Element {
  return (
    <>
      {hasLeftovers && (
        <ErrorAlert>
          <span>Excel would not remove the scratch sheets, whose names start with “~Tercet check”.</span>
          <button onClick={singleClick(() => void check.removeLeftovers())}>Try again</button>
        </ErrorAlert>
      )}
      {findings.length > 0 && <CheckReport host={check.host} findings={findings} />}
    </>
  );
}
