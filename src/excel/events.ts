// Listens to Excel, and turns its events into plain data.

export type WorkbookEvent = { sheetId: string } & (
  | { type: "selected"; address: string }
  | { type: "clicked"; address: string }
  | { type: "activated" }
  /** Values were typed, pasted or written here, by the user or by us. */
  | { type: "edited"; address: string }
  /** Rows, columns or cells were inserted or deleted here. */
  | { type: "rearranged" }
  /** A coauthor, or a coauthor's copy of Tercet, changed something. */
  | { type: "changedRemotely" }
  | { type: "deleted"; remotely: boolean }
);

let latest: object | undefined;

/**
 * Listens on the collection, so that sheets can come and go. Handlers do not survive a reload, so this
 * runs at every start. A batch that fails may leave some attached, so only the latest call's are live.
 */
export function queueListening(
  { workbook: { worksheets } }: Excel.RequestContext,
  handle: (event: WorkbookEvent) => void,
): void {
  const mine = (latest = {});
  const on = <T>(
    source: OfficeExtension.EventHandlers<T>,
    read: (args: T) => WorkbookEvent | undefined,
  ): void => {
    source.add((args) => {
      const event = latest === mine ? read(args) : undefined;
      if (event) handle(event);
      return Promise.resolve();
    });
  };
  const isRemote = (source: string): boolean => source === "Remote";

  on(worksheets.onSelectionChanged, ({ worksheetId: sheetId, address }) => ({
    type: "selected",
    sheetId,
    address,
  }));
  on(worksheets.onActivated, ({ worksheetId: sheetId }) => ({ type: "activated", sheetId }));
  on(worksheets.onDeleted, ({ worksheetId: sheetId, source }) => ({
    type: "deleted",
    sheetId,
    remotely: isRemote(source),
  }));
  on(worksheets.onFormatChanged, ({ worksheetId: sheetId, source }) =>
    isRemote(source) ? { type: "changedRemotely", sheetId } : undefined,
  );
  on(worksheets.onChanged, ({ worksheetId: sheetId, source, address, changeType }) => {
    if (isRemote(source)) return { type: "changedRemotely", sheetId };
    return /Inserted|Deleted/.test(changeType)
      ? { type: "rearranged", sheetId }
      : { type: "edited", sheetId, address };
  });
  if (Office.context.requirements.isSetSupported("ExcelApi", "1.10"))
    on(worksheets.onSingleClicked, ({ worksheetId: sheetId, address }) => ({
      type: "clicked",
      sheetId,
      address,
    }));
}
