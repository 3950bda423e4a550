/** Ways in which one person's Excel can treat the workbook unusually. */
export interface WorkbookQuirks {
  /** A click on the selected cell raises a selection event. */
  selectionUnmoved: boolean;
  /** A new sheet takes the id of the last one deleted. */
  reusesSheetIds: boolean;
  /** Names ignore rows and columns that are inserted or deleted. */
  namesStayPut: boolean;
  /** A copy of a sheet has none of its names. */
  copiesDropNames: boolean;
  /** An apostrophe that the add-in writes before a text stays in the text. */
  apostropheIgnored: boolean;
  /** A border belongs to one cell, and not to its neighbour too. */
  bordersApart: boolean;
}

export const NO_WORKBOOK_QUIRKS: Readonly<WorkbookQuirks> = {
  selectionUnmoved: false,
  reusesSheetIds: false,
  namesStayPut: false,
  copiesDropNames: false,
  apostropheIgnored: false,
  bordersApart: false,
};
