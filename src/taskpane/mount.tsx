import { render } from "preact";
import type { Clock } from "../session/clock";
import { App } from "./app";
import { followTheme, followWithSound } from "./follow";
import { onDemand } from "./on-demand";
import type { Hindrance } from "./outside";
import type { Services } from "./services";

const Outside = onDemand(() => import(/* webpackChunkName: "outside" */ "./outside"));

const root = (): HTMLElement => document.getElementById("app") as HTMLElement;

export function mountPane(services: Services, isOfficeDark: () => boolean | undefined): void {
  const draw = (): void => render(<App {...services} />, root());
  followTheme(services.clock, isOfficeDark);
  followWithSound(services.session);
  services.session.subscribe(draw);
  draw();
}

export function mountOutside(hindrance: Hindrance, clock: Clock): void {
  followTheme(clock);
  render(<Outside hindrance={hindrance} />, root());
}
