import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Appearance } from "../taskpane/appearance";
import { Frame } from "../taskpane/frame";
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
  const show = (next: View): void => {
    setView(next);
    services.tab.setShowsGame(next === "Game");
  };

  return (
    <Frame
      views={VIEWS}
      view={view}
      onShow={show}
      class={services.session.state.computerWaitsFor === "board" ? "following" : ""}
    >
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
    </Frame>
  );
}
