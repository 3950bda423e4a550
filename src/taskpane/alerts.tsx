import type { JSX } from "preact";
import { Lazy } from "../text/lazy";
import { useLoaded } from "./on-demand";
import type { Services } from "./services";

const TEXTS = new Lazy(() => import(/* webpackChunkName: "alerts" */ "./alert-texts"));

const NO_DETAILS = "The details could not be loaded. Is Tercet's server still running?";

export function Alerts({ session, workbook }: Services): JSX.Element | null {
  const { syncError, notice } = session.state;
  const isSettled = useLoaded(TEXTS, syncError?.kind ?? notice?.kind);
  const texts = TEXTS.value;
  if (!isSettled) return null;
  return (
    <>
      {syncError && (
        <p class="alert error" role="alert">
          <span>
            {texts?.explain(syncError) ??
              `The sheets could not be updated, and the latest presses may not be saved. ${NO_DETAILS}`}
          </span>
          <button onClick={() => workbook.repair()}>Repair</button>
        </p>
      )}
      {notice && (
        <p class="alert" role="alert">
          <span>{texts?.tell(notice) ?? `Tercet has a notice about this workbook. ${NO_DETAILS}`}</span>
          <button onClick={() => session.report({ notice: undefined })}>OK</button>
        </p>
      )}
    </>
  );
}
