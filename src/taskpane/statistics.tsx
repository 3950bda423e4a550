import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GAMES, type Kind } from "../games/catalogue";
import { makeTime } from "../games/time";
import { VARIANT_NAMES, type VariantId } from "../games/variant";
import { ALL_VARIANTS, variantOf } from "../games/variant-loader";
import type { GameResult } from "../save/scores";
import { endedGames, statisticsOf } from "../session/statistics";
import { counted } from "../text/plural";
import { Choice } from "./fields";
import { useLoaded } from "./on-demand";
import { ProgressChart } from "./progress-chart";
import type { GameServices } from "./services";
import { SlowestKinds } from "./statistics-kinds";

/** Undefined for a game or a variant that a later release has added. */
function titleOf({ kind, variant = "set" }: GameResult): string | undefined {
  if (!Object.hasOwn(GAMES, kind) || !Object.hasOwn(VARIANT_NAMES, variant)) return undefined;
  return GAMES[kind as Kind].title + (variant === "set" ? "" : `, ${VARIANT_NAMES[variant as VariantId]}`);
}

/** The statistics of one game and variant at a time, at first of the one that was played last. */
export default function Statistics({ session, clock }: GameServices): JSX.Element {
  const [chosen, choose] = useState<string>();
  const all = endedGames(session.state.scores).filter(titleOf);
  const titles = all.flatMap((game) => titleOf(game) ?? []);
  const title = chosen && titles.includes(chosen) ? chosen : titles.at(-1);
  const games = all.filter((_, i) => titles[i] === title);
  const id = (games.at(0)?.variant ?? "set") as VariantId;
  useLoaded(ALL_VARIANTS, id !== "set" && id);
  if (!title) return <p>Finish a game, and its times and your progress will show here.</p>;

  const variant = id === "set" || ALL_VARIANTS.value ? variantOf(id) : undefined;
  const { finished, times, kinds, streak } = statisticsOf(games, clock.wall());
  const isPuzzle = games[0].kind === "puzzle";
  const figures = {
    Games: games.length,
    ...(finished.length < games.length && { [isPuzzle ? "Solved" : "Won"]: finished.length }),
    "Best time": times ? makeTime(times.best) : "–",
    "Median time": times ? makeTime(times.median) : "–",
    ...(isPuzzle && {
      "Daily streak": counted(streak.current, "day"),
      "Longest streak": counted(streak.longest, "day"),
    }),
  };
  return (
    <div class="stack statistics">
      <Choice
        label="Statistics for"
        value={title}
        choices={Object.fromEntries([...titles].sort().map((one) => [one, one]))}
        onChange={choose}
      />
      <dl class="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {finished.length > 0 && (
        <>
          <h2>Progress</h2>
          <ProgressChart games={finished} />
        </>
      )}
      {finished.some(({ aided }) => aided) && (
        <p class="faint">
          A ring is an aided game: it had a hint, an undo or a deal that could be known.{" "}
          {times?.aided
            ? "The best and the median are of these until you finish one unaided."
            : "It is not in the best or the median."}
          {isPuzzle && " It adds nothing to the streak."}
        </p>
      )}
      {variant && kinds.length > 0 && (
        <SlowestKinds kinds={kinds} variant={variant} cardStyle={{ ...session.state, deck: variant.deck }} />
      )}
    </div>
  );
}
