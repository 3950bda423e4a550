import { onDemand } from "./on-demand";

/** The editor of a Deck program. CodeMirror is fetched when it is first shown, so importing this costs nothing. */
export default onDemand(() => import(/* webpackChunkName: "deck-editor" */ "./deck-editor-view"));
