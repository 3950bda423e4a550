import type { FunctionComponent } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Lazy } from "../text/lazy";
import { ErrorAlert } from "./error-alert";

/**
 * Fetches a module for each new `need`, until it has come, and draws again.
 * True once it has come or an attempt has failed.
 */
export function useLoaded(part: Lazy<unknown>, need: unknown): boolean {
  const [attempts, setAttempts] = useState(0);
  const count = (): void => setAttempts((before) => before + 1);
  useMemo(() => need && !part.value && part.load().then(count, count), [need]);
  return !!part.value || attempts > 0;
}

/** A view whose script is fetched when it is first shown. */
export function onDemand<P extends object>(
  load: () => Promise<{ default: FunctionComponent<P> }>,
): FunctionComponent<P> {
  const part = new Lazy(load);
  return (props) => {
    const [attempt, setAttempt] = useState(1);
    if (!useLoaded(part, attempt)) return <p class="faint">Loading…</p>;
    if (part.value) return <part.value.default {...props} />;
    return (
      <ErrorAlert>
        <span>This view could not be loaded. Is Tercet's server still running?</span>
        <button onClick={() => setAttempt(attempt + 1)}>Try again</button>
      </ErrorAlert>
    );
  };
}
