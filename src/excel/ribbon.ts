import type { Press } from "../sheets/board";
import type { Table } from "../table/table";
import { showPane } from "./pane";

/** By the `FunctionName` of each button in manifest.xml. */
const COMMANDS: Record<string, Press> = {
  newGame: { type: "newGame" },
  deal3: { type: "command", command: "deal3" },
  clear: { type: "command", command: "clear" },
  ask: { type: "command", command: "ask" },
};

/** A button may be what starts the add-in, so each press waits until the workbook has been read. */
export function connectRibbon(table: Table): void {
  if (typeof Office === "undefined") return;
  const opened = new Promise<void>((resolve) => table.subscribe(() => table.state.opening || resolve()));
  for (const [name, press] of Object.entries(COMMANDS)) {
    Office.actions.associate(name, (event: Office.AddinCommands.Event) => {
      void opened.then(() => {
        // Nothing is written until the user presses Play.
        if (table.state.play) table.dispatch(press);
        const { play, trouble, optionsError } = table.state;
        if (!play || trouble || optionsError) showPane();
        event.completed();
      });
    });
  }
}
