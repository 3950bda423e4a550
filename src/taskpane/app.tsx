import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Lazy } from "../text/lazy";
import { ErrorAlert } from "./error-alert";
import { Frame } from "./frame";
import { GameTab } from "./game-tab";
import { onDemand, useLoaded } from "./on-demand";
import type { Services } from "./services";

const SolverView = onDemand(() => import(/* webpackChunkName: "solver" */ "./solver"));
const DeckView = onDemand(() => import(/* webpackChunkName: "deck" */ "./deck"));
const OddsView = onDemand(() => import(/* webpackChunkName: "odds" */ "./odds"));
const Statistics = onDemand(() => import(/* webpackChunkName: "statistics" */ "./statistics"));
const Settings = onDemand(() => import(/* webpackChunkName: "settings" */ "./settings"));

const ALERTS = new Lazy(() => import(/* webpackChunkName: "alerts" */ "./alerts"));

const PAGES = ["Game", "Statistics", "Solver", "Odds", "Deck", "Settings"] as const;

type Page = (typeof PAGES)[number];

export function App(services: Services): JSX.Element {
  const [page, setPage] = useState<Page>("Game");
  // A search or a Deck game goes on while another page is in front, so these stay mounted once opened.
  const opened = useRef(new Set<Page>()).current.add(page);

  return (
    <Frame views={PAGES} view={page} onShow={setPage}>
      <Trouble {...services} />
      {page === "Game" && <GameTab {...services} inExcel />}
      <div hidden={page !== "Solver"}>{opened.has("Solver") && <SolverView {...services} />}</div>
      <div hidden={page !== "Deck"}>{opened.has("Deck") && <DeckView {...services} />}</div>
      {page === "Statistics" && <Statistics {...services} />}
      {page === "Odds" && <OddsView {...services} />}
      {page === "Settings" && <Settings {...services} />}
    </Frame>
  );
}

/** The alerts, or what is known without their script. */
function Trouble(services: Services): JSX.Element | null {
  const { syncError, notice } = services.session.state;
  const trouble = syncError ?? notice;
  if (!useLoaded(ALERTS, trouble) || !trouble) return null;
  if (ALERTS.value) return <ALERTS.value.Alerts {...services} />;
  return (
    <ErrorAlert>
      <span>
        {syncError ? "The sheets could not be updated, and the game may not be saved." : "There is a notice."}{" "}
        The details could not be loaded. Is Tercet's server still running?
      </span>
      {syncError && <button onClick={() => services.workbook.repair()}>Repair</button>}
    </ErrorAlert>
  );
}
