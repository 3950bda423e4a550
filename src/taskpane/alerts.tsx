// A game without trouble never fetches this.
import type { JSX } from "preact";
import type { Notice, SyncError } from "../session/workbook";
import { ErrorAlert } from "./error-alert";
import type { Services } from "./services";

const PLAY_ON = "You can play on here in the pane.";

function explain(syncError: SyncError): string {
  switch (syncError.kind) {
    case "busy":
      return `Excel is not answering. If you are typing in a cell, press Enter or Esc. ${PLAY_ON}`;
    case "readOnly":
      return `This workbook is read-only, so the sheets cannot change and the game is not saved. Enable editing or save a copy, then press Repair. ${PLAY_ON}`;
    case "structure":
      return `The workbook's structure is protected, so Tercet cannot add its sheets. Turn off Review › Protect Workbook, then press Repair. ${PLAY_ON}`;
    case "locked":
      return `Excel will not let Tercet change ${syncError.sheets.join(", ")}, perhaps because of a password. Choose Review › Unprotect Sheet on ${syncError.sheets.length > 1 ? "each" : "it"}, then press Repair. ${PLAY_ON} The game is still saved.`;
    case "failed":
      return `The sheets could not be updated, and the latest presses may not be saved. Excel says: “${syncError.detail}” ${PLAY_ON}`;
  }
}

const STORED = {
  game: "The saved game",
  preferences: "The saved choice of settings",
  scores: "The list of best times",
};

const SOUND_PART = {
  game: "It is shown as far as it can be read: play on from there, or press New Game.",
  preferences: "",
  scores: "The times that can be read are listed.",
};

const NOT_REMOVED = {
  readOnly: "Nothing was removed, because the workbook is read-only.",
  structure:
    "Nothing was removed, because the workbook's structure is protected. Turn off Review › Protect Workbook and try again.",
  failed: "Nothing was removed, because Excel reported an error. Try again in Settings.",
  cutShort: "Only part of Tercet was removed, because Excel reported an error. Try again in Settings.",
};

function tell(notice: Notice): string {
  switch (notice.kind) {
    case "unreadable": {
      const cause =
        notice.reason === "newer"
          ? "comes from a newer version of Tercet; update Tercet to open it"
          : "is damaged";
      const rest = notice.partlySound ? ` ${SOUND_PART[notice.what]}` : "";
      return `${STORED[notice.what]} ${cause} (${notice.detail}).${rest} Its data is kept in the workbook, even if you start a new game.`;
    }
    case "noSave":
      return "Tercet's sheets are here, but no saved game is. Press Play to start a new game on them.";
    case "remade":
      return `The game needs the sheet ${notice.sheet}, so it was made again. To take Tercet out of the workbook, see Settings.`;
    case "noStartup":
      return "Excel will not start Tercet with this workbook. The game is saved: open this pane to resume it.";
    case "keepsStarting":
      return "Excel may still start Tercet with this workbook. Press Repair the sheets to try again.";
    case "stillStarts":
      return "Tercet's sheets and saves are removed, but Excel may still start it with this workbook. Remove it again to retry.";
    case "removed":
      return "Tercet has been removed from this workbook.";
    case "notRemoved":
      return NOT_REMOVED[notice.cause];
  }
}

export function Alerts({ session, workbook }: Services): JSX.Element {
  const { syncError, notice } = session.state;
  return (
    <>
      {syncError && (
        <ErrorAlert>
          <span>{explain(syncError)}</span>
          <button onClick={() => workbook.repair()}>Repair</button>
        </ErrorAlert>
      )}
      {notice && (
        <p class="alert" role="alert">
          <span>{tell(notice)}</span>
          <button onClick={() => session.report({ notice: undefined })}>OK</button>
        </p>
      )}
    </>
  );
}
