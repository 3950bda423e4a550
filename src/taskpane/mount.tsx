import { render } from "preact";
import { type Clock, every } from "../session/clock";
import { Lazy } from "../text/lazy";
import { App } from "./app";
import { onDemand } from "./on-demand";
import type { Hindrance } from "./outside";
import type { Services } from "./services";

const Outside = onDemand(() => import(/* webpackChunkName: "outside" */ "./outside"));

/** Excel raises no event when its theme changes, but asking for it costs no round trip. */
const THEME_CHECK_INTERVAL = 3000;

const root = (): HTMLElement => document.getElementById("app") as HTMLElement;

/** The pane can take the place of a message, when Excel answers late. */
let stopFollowingTheme: (() => void) | undefined;

function followTheme(clock: Clock, isOfficeDark: () => boolean | undefined): void {
  const apply = (): void => {
    const dark = isOfficeDark() ?? matchMedia("(prefers-color-scheme: dark)").matches;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  };
  apply();
  stopFollowingTheme?.();
  stopFollowingTheme = every(clock, THEME_CHECK_INTERVAL, apply);
}

/** Beeps where the 1994 game did: at a refused press and at a miss. */
function followWithSound(session: Services["session"]): void {
  const sound = new Lazy(() => import(/* webpackChunkName: "sound" */ "./sound"));
  session.subscribe((cause) => {
    if (session.state.preferences.sound)
      sound.load().then(
        ({ play }) => play(cause),
        () => undefined,
      );
  });
}

export function mountPane(services: Services, isOfficeDark: () => boolean | undefined): void {
  const draw = (): void => render(<App {...services} />, root());
  followTheme(services.clock, isOfficeDark);
  followWithSound(services.session);
  services.session.subscribe(draw);
  draw();
}

export function mountOutside(hindrance: Hindrance, clock: Clock): void {
  followTheme(clock, () => undefined);
  render(<Outside hindrance={hindrance} />, root());
}
