import { anchorOf, type Survey } from "./survey";

/**
 * Deletes our sheets, names and settings. Copies that the user made of our sheets stay. The settings go
 * last, so that a removal that is cut short has lost no game.
 */
export function queueRemoval({ workbook }: Excel.RequestContext, survey: Survey): void {
  const doomed = [...[...survey.ours.values()].map(({ id }) => id), ...survey.drafts.values()];
  // A workbook must keep one visible sheet.
  if (survey.visible.every((id) => doomed.includes(id))) workbook.worksheets.add();
  for (const id of doomed) workbook.worksheets.getItem(id).delete();
  for (const [role, numbers] of survey.anchors) {
    for (const number of numbers) workbook.names.getItem(anchorOf(role, number)).delete();
  }
  for (const key of survey.settings.keys()) workbook.settings.getItem(key).delete();
}
