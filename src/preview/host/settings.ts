/** The kind of Excel that the stand-in plays, as the preview's address asks for it. */
export interface Settings {
  /** Milliseconds for a round trip. */
  latency: number;
  isWeb: boolean;
  hasSingleClick: boolean;
  isDark: boolean;
  opensWithPane: boolean;
}

export function readSettings(search: string): Settings {
  const query = new URLSearchParams(search);
  return {
    latency: Math.max(0, Number(query.get("latency")) || 0),
    isWeb: query.get("host") === "web",
    hasSingleClick: query.get("singleClick") !== "off",
    isDark: query.get("theme") === "dark",
    opensWithPane: query.get("pane") !== "closed",
  };
}
