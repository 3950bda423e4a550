import type { JSX } from "preact";
import { OptionsForm } from "./options";
import type { GameServices } from "./services";

export function Welcome({ session, inExcel }: GameServices & { inExcel?: boolean }): JSX.Element {
  // The form would only flash by if the workbook turns out to hold a game.
  if (session.state.opening) return <p class="faint">Opening…</p>;
  return (
    <div class="stack">
      <OptionsForm session={session} />
      {inExcel && <p class="faint">Play adds six sheets to this workbook.</p>}
    </div>
  );
}
