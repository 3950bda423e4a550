import type { JSX } from "preact";
import type { Notice, Trouble } from "../table/workbook";
import type { Services } from "./services";

const PLAY_ON = "You can play on here in the pane.";

function explain(trouble: Trouble): string {
  switch (trouble.kind) {
    case "busy":
      return `Excel is not answering. If you are typing in a cell, press Enter or Esc. ${PLAY_ON}`;
    case "readOnly":
      return `This workbook is read-only, so the sheets cannot change and the game is not saved. Enable editing or save a copy, then press Repair. ${PLAY_ON}`;
    case "structure":
      return `The workbook's structure is protected, so Tercet cannot add its sheets. Turn off Review › Protect Workbook, then press Repair. ${PLAY_ON}`;
    case "locked":
      return `Excel will not let Tercet change ${trouble.sheets.join(", ")}, perhaps because of a password. Choose Review › Unprotect Sheet on ${trouble.sheets.length > 1 ? "each" : "it"}, then press Repair. ${PLAY_ON} The game is still saved.`;
    case "failed":
      return `The sheets could not be updated, and the latest presses may not be saved. Excel says: “${trouble.detail}” ${PLAY_ON}`;
  }
}

const STORED = {
  game: "The saved game",
  preferences: "The saved choice of settings",
  records: "The list of best times",
};

function tell(notice: Notice): string {
  switch (notice.kind) {
    case "unreadable": {
      const cause =
        notice.reason === "newer"
          ? "comes from a newer version of Tercet; update Tercet to open it"
          : "is damaged";
      return `${STORED[notice.what]} ${cause} (${notice.detail}). Its data is kept in the workbook, even if you start a new game.`;
    }
    case "noSave":
      return "Tercet's sheets are here, but no saved game is. Press Play to start a new game on them.";
    case "remade":
      return `The game needs the sheet ${notice.sheet}, so it was made again. To take Tercet out of the workbook, see Settings.`;
    case "noStartup":
      return "Excel will not start Tercet with this workbook. The game is saved: open this pane to resume it.";
    case "stillStarts":
      return "Tercet's sheets and saves are removed, but Excel may still start it with this workbook. Remove it again to retry.";
    case "removed":
      return "Tercet has been removed from this workbook.";
    case "notRemoved":
      return notice.readOnly
        ? "Nothing was removed, because the workbook is read-only."
        : "Nothing was removed, because the workbook's structure is protected. Turn off Review › Protect Workbook and try again.";
  }
}

export function Alerts({ table, workbook }: Services): JSX.Element {
  const { trouble, notice } = table.state;
  return (
    <>
      {trouble && (
        <p class="alert error" role="alert">
          <span>{explain(trouble)}</span>
          <button onClick={() => workbook.repair()}>Repair</button>
        </p>
      )}
      {notice && (
        <p class="alert" role="alert">
          <span>{tell(notice)}</span>
          <button onClick={() => table.receive({ notice: undefined })}>OK</button>
        </p>
      )}
    </>
  );
}
