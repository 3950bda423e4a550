// A puzzle's own page, and its answer key.
import type { JSX } from "preact";
import { termsOf } from "../games/phrases";
import { spotOf } from "../games/places";
import { VARIANT_NAMES } from "../games/variant";
import { makeCell } from "../sheets/address";
import { type Design, Legend, PrintedCard } from "./cards";
import type { PrintedPuzzle } from "./puzzles";
import { lostTwistOf, ruleOf, taskOf } from "./words";

interface Props {
  puzzle: PrintedPuzzle;
  design: Design;
}

function Place({ place, puzzle, design }: Props & { place: number }): JSX.Element {
  return (
    <span class="place">
      <b>{makeCell(spotOf(place))}</b>
      <PrintedCard card={puzzle.board[place]} design={design} />
    </span>
  );
}

const Seed = ({ seed }: { seed: string }): JSX.Element => <bdi class="seed">{seed}</bdi>;

export function PuzzlePage({ puzzle, design }: Props): JSX.Element {
  const { variant, face } = design;
  const name = VARIANT_NAMES[variant.id];
  return (
    <section class="page puzzle">
      <header>
        <h2>
          {name} puzzle {puzzle.number}
        </h2>
        <span class="name">Name</span>
      </header>
      <p>
        <b>{taskOf(variant, puzzle.claims.length)}</b> {ruleOf(variant, face)}
      </p>
      <Legend design={design} />
      <div class="board">
        {puzzle.board.map((_, place) => (
          <Place {...{ place, puzzle, design }} />
        ))}
      </div>
      <p>Write the places of each {termsOf(variant).noun}'s cards, one to a box.</p>
      <ol class={variant.claim.pairs ? "answers paired" : "answers"}>
        {puzzle.claims.map((cards) => (
          <li>
            {cards.map(() => (
              <span class="box" />
            ))}
          </li>
        ))}
      </ol>
      <footer>
        Seed: <Seed seed={puzzle.seed} />
        <br />
        To play this board in Tercet, choose the game Puzzle and the variant {name}, and type the seed.{" "}
        {lostTwistOf(variant)}
      </footer>
    </section>
  );
}

export function AnswerKey({ puzzle, design }: Props): JSX.Element {
  const { variant } = design;
  return (
    <section class="key">
      <header>
        <h2>
          Answer key: {VARIANT_NAMES[variant.id]} puzzle {puzzle.number}
        </h2>
        <span>
          Seed: <Seed seed={puzzle.seed} />
        </span>
      </header>
      <ol class={variant.claim.pairs ? "paired" : undefined}>
        {puzzle.claims.map((cards) => (
          <li>
            {cards.map((card) => (
              <Place place={puzzle.board.indexOf(card)} {...{ puzzle, design }} />
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
