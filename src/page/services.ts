import type { GameServices } from "../taskpane/services";
import type { BrowserStore } from "./browser-store";
import type { LinkOpener } from "./link-opener";
import type { Tab } from "./tab";

/** What every view of the page is given. */
export interface PageServices extends GameServices {
  store: BrowserStore;
  tab: Tab;
  link: LinkOpener;
}
