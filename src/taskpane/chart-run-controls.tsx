import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ChartRun } from "./chart-run";
import { Text } from "./fields";

/** Draws the view again whenever the run changes. */
export function useRun(run: ChartRun): void {
  const [, redraw] = useState(run.state);
  useLayoutEffect(() => {
    run.listener = () => redraw(run.state);
    return () => (run.listener = undefined);
  }, []);
}

export function SeedField(props: { value: string; onChange: (seed: string) => void }): JSX.Element {
  return <Text label="Seed" placeholder="Random" maxLength={1000} {...props} />;
}

interface Props {
  run: ChartRun;
  /** The name of the button that submits the form. */
  start: string;
  canStart?: boolean;
}

export function RunButtons({ run, start, canStart = true }: Props): JSX.Element {
  return (
    <div class="row">
      <button
        class="primary"
        disabled={run.isBusy || !canStart}
        // A short run is over before the second click of a double click, which would start another.
        onClick={(event) => event.detail > 1 && event.preventDefault()}
      >
        {start}
      </button>
      <button type="button" disabled={!run.state.progress} onClick={() => run.stop()}>
        Stop
      </button>
      <button type="button" disabled={!run.hasTable || run.isBusy} onClick={() => void run.openSheet()}>
        Open sheet
      </button>
    </div>
  );
}
