import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { ALL_VARIANTS } from "../games/variant-loader";
import { Lazy } from "../text/lazy";
import { CardDefinitions } from "./card";
import { GameScreen } from "./game";
import { onDemand, useLoaded } from "./on-demand";
import type { Services } from "./services";
import { Welcome } from "./welcome";

const SolverView = onDemand(() => import(/* webpackChunkName: "solver" */ "./solver"));
const DeckView = onDemand(() => import(/* webpackChunkName: "deck" */ "./deck"));
const Settings = onDemand(() => import(/* webpackChunkName: "settings" */ "./settings"));

const ALERTS = new Lazy(() => import(/* webpackChunkName: "alerts" */ "./alerts"));

const PAGES = ["Game", "Solver", "Deck", "Settings"] as const;

type Page = (typeof PAGES)[number];

export function App(services: Services): JSX.Element {
  const [page, setPage] = useState<Page>("Game");
  // A search or a Deck game goes on while another page is in front, so these stay mounted once opened.
  const opened = useRef(new Set<Page>()).current.add(page);
  const { variant } = services.session.state.form;
  // The form shows a variant as soon as its script has come.
  useLoaded(ALL_VARIANTS, variant !== "set" && variant);
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    // When the focused button goes away, a keyboard would otherwise have to start again from the top.
    if (document.hasFocus() && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
  });

  return (
    <>
      <CardDefinitions />
      <nav aria-label="Views">
        {PAGES.map((name) => (
          <button aria-current={name === page ? "page" : undefined} onClick={() => setPage(name)}>
            {name}
          </button>
        ))}
      </nav>
      <main ref={main} tabIndex={-1}>
        <h1 class="unseen">Tercet</h1>
        <Trouble {...services} />
        {page === "Game" && <Game {...services} />}
        <div hidden={page !== "Solver"}>{opened.has("Solver") && <SolverView {...services} />}</div>
        <div hidden={page !== "Deck"}>{opened.has("Deck") && <DeckView {...services} />}</div>
        {page === "Settings" && <Settings {...services} />}
      </main>
    </>
  );
}

/** The alerts, or what is known without their script. */
function Trouble(services: Services): JSX.Element | null {
  const { syncError, notice } = services.session.state;
  const trouble = syncError ?? notice;
  if (!useLoaded(ALERTS, trouble) || !trouble) return null;
  if (ALERTS.value) return <ALERTS.value.Alerts {...services} />;
  return (
    <p class="alert error" role="alert">
      <span>
        {syncError ? "The sheets could not be updated, and the game may not be saved." : "There is a notice."}{" "}
        The details could not be loaded. Is Tercet's server still running?
      </span>
      {syncError && <button onClick={() => services.workbook.repair()}>Repair</button>}
    </p>
  );
}

/** Whatever goes wrong in drawing a game, the pane says so and can start another. */
function Game(services: Services): JSX.Element {
  const { session } = services;
  const { play } = session.state;
  const [error, retry] = useErrorBoundary() as [unknown, () => void];
  useEffect(() => (error ? session.subscribe(retry) : undefined), [error]);
  if (!error) return play ? <GameScreen {...services} play={play} /> : <Welcome {...services} />;
  return (
    <p class="alert error" role="alert">
      <span>This game cannot be shown{error instanceof Error && `: ${error.message}`}</span>
      <button onClick={() => session.dispatch({ type: "newGame" })}>
        {play?.question ? "Yes, start one" : "New Game"}
      </button>
    </p>
  );
}
