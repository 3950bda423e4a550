export interface WorkbookEvents {
  selected(sheetId: string, address: string): void;
  clicked(sheetId: string, address: string): void;
  activated(sheetId: string): void;
  /** Values were typed, pasted or written here, by the user or by us. */
  edited(sheetId: string, address: string): void;
  /** Rows, columns or cells were inserted or deleted here. */
  rearranged(sheetId: string): void;
  /** A coauthor, or a coauthor's copy of Tercet, changed something. */
  changedRemotely(sheetId: string): void;
  deleted(sheetId: string, remotely: boolean): void;
}

let latest: object | undefined;

/**
 * Listens on the collection, so that sheets can come and go. Handlers do not survive a reload, so this
 * runs at every start. A batch that fails may leave some attached, so only the latest call's are live.
 */
export function queueListening(
  { workbook: { worksheets } }: Excel.RequestContext,
  events: WorkbookEvents,
): void {
  const mine = (latest = {});
  const on = <T>(event: OfficeExtension.EventHandlers<T>, handle: (args: T) => void): void => {
    event.add((args) => Promise.resolve(latest === mine && handle(args)));
  };
  const isRemote = (source: string): boolean => source === "Remote";

  on(worksheets.onSelectionChanged, ({ worksheetId, address }) => events.selected(worksheetId, address));
  on(worksheets.onActivated, ({ worksheetId }) => events.activated(worksheetId));
  on(worksheets.onDeleted, ({ worksheetId, source }) => events.deleted(worksheetId, isRemote(source)));
  on(
    worksheets.onFormatChanged,
    ({ worksheetId, source }) => isRemote(source) && events.changedRemotely(worksheetId),
  );
  on(worksheets.onChanged, ({ worksheetId, source, address, changeType }) => {
    if (isRemote(source)) events.changedRemotely(worksheetId);
    else if (/Inserted|Deleted/.test(changeType)) events.rearranged(worksheetId);
    else events.edited(worksheetId, address);
  });
  if (Office.context.requirements.isSetSupported("ExcelApi", "1.10")) {
    on(worksheets.onSingleClicked, ({ worksheetId, address }) => events.clicked(worksheetId, address));
  }
}
