import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { DECK_SIZE } from "../cards/card";
import type { View } from "../games/game";
import { viewOf } from "../games/play";
import { VARIANT_NAMES } from "../games/variant";
import { solverOf } from "../session/solver";
import { factsOf } from "../sheets/solver-answers";
import { READY_PROBLEMS } from "../solver";
import { ErrorAlert } from "./error-alert";
import { Choice } from "./fields";
import type { Services } from "./services";
import { Groups } from "./solver-groups";
import { YesNo } from "./yes-no";

const READY_NAMES = Object.fromEntries(READY_PROBLEMS.map(({ name }) => [name, name]));
const OWN = "Your own constraints";

function whyNotCopied({ variant, paused, slots }: View): string | undefined {
  if (variant.deck.cards.some((card) => card >= DECK_SIZE))
    return `The solver knows only the 81 cards of plain Set, and ${VARIANT_NAMES[variant.id]} has others.`;
  if (paused) return "The game is paused, so its cards are hidden. Press Resume under Game first.";
  if (slots.some((slot) => slot?.faceDown)) return "The cards lie face down, so they cannot be copied.";
  return undefined;
}

export default function SolverView({ session, workbook, clock }: Services): JSX.Element {
  const solver = solverOf(workbook, clock);
  const [, redraw] = useState(solver.state);
  const { answer, ready, busy, canStop, error, remark, replacement, question } = solver.state;
  const { play, notice } = session.state;
  const refusal = play && whyNotCopied(viewOf(play));

  useLayoutEffect(() => {
    solver.onChange = () => redraw(solver.state);
    return () => (solver.onChange = undefined);
  }, []);
  // Removing Tercet takes the sheet away too.
  useEffect(() => solver.refresh(), [notice?.kind === "removed"]);

  function copyBoard(): void {
    if (refusal) solver.dismiss(refusal);
    else solver.copyBoard(play?.game.board);
  }

  function solveOrStop({ detail }: MouseEvent): void {
    // The first half of a double click may have changed what the button does.
    if (detail > 1) return;
    if (solver.state.busy) solver.stop();
    else solver.solve();
  }

  function load(chosen: string): void {
    const problem = READY_PROBLEMS.find(({ name }) => name === chosen);
    if (problem) solver.load(problem);
  }

  return (
    <div class="stack">
      <div class="row">
        <button disabled={!!busy} onClick={() => solver.open()}>
          Open sheet
        </button>
        <button disabled={!!busy} onClick={copyBoard}>
          Copy Board
        </button>
        <button class="primary" aria-disabled={!!busy && !canStop} onClick={solveOrStop}>
          {busy ? "Stop" : "Solve"}
        </button>
      </div>
      <Choice
        label="Problem"
        value={(solver.state.loading ?? ready)?.name ?? OWN}
        choices={ready ? READY_NAMES : { ...READY_NAMES, [OWN]: OWN }}
        onChange={load}
      />
      {ready && <p class="faint">{ready.lesson}</p>}
      {question && (
        <div class="alert" role="alert" key={question.text}>
          <span id="solver-question">{question.text}</span>
          <YesNo
            question="solver-question"
            isGrave
            onAnswer={(yes) => (yes ? solver.state.question?.onYes() : solver.dismiss())}
          />
        </div>
      )}
      {replacement && (
        <p class="alert" role="alert">
          {replacement}
        </p>
      )}
      {error && <ErrorAlert>{error}</ErrorAlert>}
      {busy && <p class="faint">{busy}</p>}
      <p role="status" class="lines">
        {answer ? factsOf(answer).join("\n") : remark}
      </p>
      {answer ? (
        <Groups
          answer={answer}
          board={play && !refusal ? play.game.board : []}
          cardStyle={session.state}
          onChoose={(page, chosen) => solver.choose(page, chosen)}
        />
      ) : (
        <p class="faint">
          The Solver sheet holds a grid of cards and a column of constraints, such as{" "}
          <code>color(S1) = red</code>. Type cards there or copy the Board, choose a problem or type your own
          constraints, and press Solve.
        </p>
      )}
    </div>
  );
}
