// Removes what checks have made.
import type { Batches } from "./batches";
import { isHomeName, tokenOfMeetingSheet, tokenOfName, tokenOfSheet } from "./scratch";

/** Returns to the user's sheet, and deletes the sheets, names and settings of the checks whose tokens pass. */
export async function removeScratch(batches: Batches, isLeftover: (token: string) => boolean): Promise<void> {
  const passes = (token: string | undefined): boolean => token !== undefined && isLeftover(token);
  const { sheets, names, settings, active } = await batches.send(({ workbook }) => {
    const allSheets = workbook.worksheets.load("items/name");
    const allNames = workbook.names.load("items/name");
    const allSettings = workbook.settings.load("items/key");
    const activeSheet = workbook.worksheets.getActiveWorksheet().load("name");
    return () => ({
      sheets: allSheets.items.map(({ name }) => name).filter((name) => passes(tokenOfSheet(name))),
      names: allNames.items.map(({ name }) => name).filter((name) => passes(tokenOfName(name))),
      settings: allSettings.items.map(({ key }) => key).filter((key) => passes(tokenOfName(key))),
      active: activeSheet.name,
    });
  });
  const home = names.find(isHomeName);
  // A user who has gone to a sheet of their own stays there. The sheet they came from may be gone or hidden.
  if (home && sheets.includes(active))
    await batches
      .send(({ workbook }) => workbook.names.getItem(home).getRange().worksheet.activate())
      .catch(() => undefined);
  if (sheets.length + names.length + settings.length === 0) return;
  await batches.send(({ workbook }) => {
    // The sheets go last, since it is by a sheet that the next start knows of leftovers.
    for (const key of settings) workbook.settings.getItem(key).delete();
    for (const name of names) workbook.names.getItem(name).delete();
    for (const name of sheets) {
      const sheet = workbook.worksheets.getItem(name);
      // Excel refuses to delete a very hidden sheet.
      if (tokenOfMeetingSheet(name)) sheet.visibility = "Hidden";
      sheet.delete();
    }
  });
}
