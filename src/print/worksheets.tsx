// Puts puzzles, their keys and a deck into one HTML file that needs nothing else.
import { renderToString } from "preact-render-to-string";
import { GAMES } from "../games/catalogue";
import { VARIANT_NAMES } from "../games/variant";
import { CardDefinitions, VARIANT_DRAWINGS } from "../taskpane/card";
import { ok, type Result } from "../text/result";
import { type Design, Legend } from "./cards";
import { DeckPages } from "./deck-pages";
import { AnswerKey, PuzzlePage } from "./puzzle-pages";
import { dealPuzzles } from "./puzzles";
import { STYLE } from "./style";

export interface Order extends Design {
  /** How many. It may be 0, for a deck alone. */
  puzzles: number;
  seed: string;
  deck: boolean;
}

/** How every file starts. `tercet print` knows its own files by this, so it must not change. */
export const OPENING = "<!doctype html>\n<!-- Worksheets made by Tercet -->\n";

export async function makeWorksheets(order: Order): Promise<Result<string>> {
  await Promise.all([GAMES.puzzle.rules.load(), VARIANT_DRAWINGS.load()]);
  const dealt = dealPuzzles(order.variant, order.seed, order.puzzles);
  if (!dealt.ok) return dealt;
  const puzzles = dealt.value;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <title>{`${VARIANT_NAMES[order.variant.id]} ${puzzles.length > 0 ? "puzzles" : "cards"}`}</title>
        {/* Without an icon, a browser asks the host for one. */}
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body class={order.blackAndWhite ? "black-and-white" : undefined}>
        <CardDefinitions />
        {puzzles.map((puzzle) => (
          <PuzzlePage puzzle={puzzle} design={order} />
        ))}
        {puzzles.length > 0 && (
          <div class="page keys">
            <Legend design={order} />
            {puzzles.map((puzzle) => (
              <AnswerKey puzzle={puzzle} design={order} />
            ))}
          </div>
        )}
        {order.deck && <DeckPages design={order} />}
      </body>
    </html>
  );
  return ok(`${OPENING}${renderToString(page)}\n`);
}
