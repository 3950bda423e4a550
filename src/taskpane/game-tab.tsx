import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { ALL_VARIANTS } from "../games/variant-loader";
import { GameScreen } from "./game";
import { useLoaded } from "./on-demand";
import type { GameServices } from "./services";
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
  // The form shows a variant as soon as its script has come.
  useLoaded(ALL_VARIANTS, form.variant !== "set" && form.variant);
  useEffect(() => (error ? session.subscribe(retry) : undefined), [error]);
  if (!error) return play ? <GameScreen {...props} play={play} /> : <Welcome {...props} />;
  return (
    <p class="alert error" role="alert">
      <span>This game cannot be shown{error instanceof Error && `: ${error.message}`}</span>
      <button onClick={() => session.dispatch({ type: "newGame" })}>
        {play?.question ? "Yes, start one" : "New Game"}
      </button>
    </p>
  );
}
