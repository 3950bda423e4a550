import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { ALL_VARIANTS } from "../games/variant-loader";
import { ErrorAlert } from "./error-alert";
import { GameScreen } from "./game";
import { useLoaded } from "./on-demand";
import type { GameServices } from "./services";
import { dropStrayClicks } from "./stray-clicks";
import { useLesson } from "./use-lesson";
import { Welcome } from "./welcome";

interface Props extends GameServices {
  /** True in the pane, where Play adds sheets to a workbook. */
  inExcel?: boolean;
}

/**
 * The first screen, or the game. Whatever goes wrong in drawing a game, it says so and can start another.
 * It belongs directly in `main`, whose height it fills, and needs `CardDefinitions` on the page.
 */
export function GameTab(props: Props): JSX.Element {
  const { session } = props;
  const { play, form } = session.state;
  const [error, retry] = useErrorBoundary() as [unknown, () => void];
  const [learn, lesson] = useLesson(session.state);
  // The form shows a variant as soon as its script has come.
  useLoaded(ALL_VARIANTS, form.variant !== "set" && form.variant);
  useEffect(() => (error ? session.subscribe(retry) : undefined), [error]);
  useEffect(dropStrayClicks, []);
  if (!error)
    return (
      lesson || (play ? <GameScreen {...props} {...{ play, learn }} /> : <Welcome {...props} learn={learn} />)
    );
  return (
    <ErrorAlert>
      <span>This game cannot be shown{error instanceof Error && `: ${error.message}`}</span>
      <button onClick={() => session.dispatch({ type: "newGame" })}>
        {play?.question ? "Yes, start one" : "New Game"}
      </button>
    </ErrorAlert>
  );
}
