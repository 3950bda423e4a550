import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Appearance } from "../taskpane/appearance";
import { CardDefinitions } from "../taskpane/card";
import { GameTab } from "../taskpane/game-tab";
import Statistics from "../taskpane/statistics";
import { GetForExcel } from "./get-for-excel";
import { Notices } from "./notices";
import type { PageServices } from "./services";
import { Worksheets } from "./worksheets-loader";

const VIEWS = ["Game", "Statistics", "Settings", "Worksheets", "Get it for Excel"] as const;

type View = (typeof VIEWS)[number];

export function App(services: PageServices): JSX.Element {
  const [view, setView] = useState<View>("Game");
  const main = useRef<HTMLElement>(null);
  const show = (next: View): void => {
    setView(next);
    services.tab.setShowsGame(next === "Game");
  };

  useEffect(() => {
    // When the focused button goes away, a keyboard would otherwise have to start again from the top.
    if (document.hasFocus() && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
  });

  return (
    <>
      <CardDefinitions />
      <nav aria-label="Views">
        {VIEWS.map((name) => (
          <button aria-current={name === view ? "page" : undefined} onClick={() => show(name)}>
            {name}
          </button>
        ))}
      </nav>
      <main
        ref={main}
        tabIndex={-1}
        class={services.session.state.computerWaitsFor === "board" ? "following" : ""}
      >
        <h1 class="unseen">Tercet</h1>
        <Notices {...services} />
        {view === "Game" && <GameTab {...services} />}
        {view !== "Game" && (
          <div class="stack reading">
            {view === "Statistics" && <Statistics {...services} />}
            {view === "Settings" && <Appearance {...services} />}
            {view === "Worksheets" && <Worksheets />}
            {view === "Get it for Excel" && <GetForExcel {...services} />}
          </div>
        )}
      </main>
    </>
  );
}
