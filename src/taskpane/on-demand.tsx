import type { FunctionComponent } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Lazy } from "../text/lazy";

/**
 * Fetches a module for each new `need`, until it has come, and draws again.
 * True once it has come or an attempt has failed.
 */
export function useLoaded(part: Lazy<unknown>, need: unknown): boolean {
  const [attempts, setAttempts] = useState(0);
  const count = (): void => setAttempts((before) => before + 1);
  useMemo(() => void (need && !part.value && part.load().then(count, count)), [need]);
  return !!part.value || attempts > 0;
}

/** A view whose script is fetched when it is first shown. */
export function onDemand<P extends object>(
  load: () => Promise<{ default: FunctionComponent<P> }>,
): FunctionComponent<P> {
  return (props) => {
    const [state, setState] = useState<{ View?: FunctionComponent<P>; failed?: boolean }>({});
    const fetchView = (): void =>
      void load().then(
        (module) => setState({ View: module.default }),
        () => setState({ failed: true }),
      );
    useEffect(fetchView, []);
    if (state.View) return <state.View {...props} />;
    if (!state.failed) return <p class="faint">Loading…</p>;
    return (
      <p class="alert error" role="alert">
        <span>This view could not be loaded. Is Tercet's server still running?</span>
        <button onClick={fetchView}>Try again</button>
      </p>
    );
  };
}
