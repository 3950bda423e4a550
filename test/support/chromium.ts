// Tests search for the browser just as `npm test` does, so both settle on the same one.
export { launchChromium } from "../../scripts/lib/chromium";
