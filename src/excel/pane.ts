// What Office does for the pane itself.

/** Opens the pane, where there is something to read. If Office declines, its ribbon button still does. */
export function showPane(): void {
  Office.addin.showAsTaskpane().catch(() => undefined);
}

/** Waits for office.js, and says whether the page is in an Excel that can run Tercet. */
export async function findHost(): Promise<"excel" | "oldExcel" | "none"> {
  // The script is missing when the page is opened in a browser with no network.
  if (typeof Office === "undefined") return "none";
  const { host } = await Office.onReady();
  if (host !== Office.HostType.Excel) return "none";
  const { requirements } = Office.context;
  return requirements.isSetSupported("ExcelApi", "1.9") && requirements.isSetSupported("SharedRuntime", "1.1")
    ? "excel"
    : "oldExcel";
}

/** Whether Office's theme is dark, or undefined where the host does not tell. */
export function isOfficeDark(): boolean | undefined {
  const background = /^#?(\w\w)(\w\w)(\w\w)$/.exec(Office.context.officeTheme?.bodyBackgroundColor ?? "");
  return background
    ? background.slice(1).reduce((sum, hex) => sum + parseInt(hex, 16), 0) < 3 * 128
    : undefined;
}
