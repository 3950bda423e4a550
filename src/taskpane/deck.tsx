import { onDemand } from "./on-demand";

/** The Deck view needs several scripts. Fetching them from here keeps their list out of the pane's own. */
export default onDemand(() => import(/* webpackChunkName: "deck-view" */ "./deck-view"));
