export { makePause } from "../session/pause";
