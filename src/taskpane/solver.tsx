import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { DECK_SIZE } from "../cards/card";
import type { View } from "../games/game";
import { viewOf } from "../games/play";
import { VARIANT_NAMES } from "../games/variant";
import {
  type Answer,
  boardCodes,
  CARDS_ADDRESS,
  CONSTRAINTS_ADDRESS,
  groupAt,
  groupsOnPage,
  PAGE_SIZE,
  readProblem,
  SOLVER_LAYOUT,
  solverPicture,
  statement,
  summary,
} from "../sheets/solver";
import { makeCount, SEARCH_LIMITS, startSolving } from "../solver";
import { CardRow } from "./card";
import { makePause } from "./pause";
import type { Services } from "./services";

/** Grouping the solutions cannot pause, so the pane stops at fewer than the command line does. */
const LIMITS = { ...SEARCH_LIMITS, solutions: 20_000 };

interface State {
  answer?: Answer;
  error?: string;
  /** What is going on, while something is. */
  busy?: string;
  asksToOverwrite?: boolean;
}

function whyNotCopied({ variant, paused, slots }: View): string | undefined {
  if (variant.deck.cards.some((card) => card >= DECK_SIZE))
    return `The solver knows only the 81 cards of plain Set, and ${VARIANT_NAMES[variant.id]} has others.`;
  if (paused) return "The game is paused, so its cards are hidden. Press Resume under Game first.";
  if (slots.some((slot) => slot?.faceDown)) return "The cards lie face down, so they cannot be copied.";
  return undefined;
}

export default function SolverView({ session, workbook, clock }: Services): JSX.Element {
  const [{ answer, error, busy, asksToOverwrite }, setState] = useState<State>({});
  const memory = useRef({ stopped: false, copied: [] as string[] }).current;

  function show(next: Answer | undefined, bringForward = false): Promise<void> {
    return workbook.show(solverPicture(next), bringForward);
  }

  function change(next: Answer): void {
    setState({ answer: next });
    void show(next, next.chosen !== undefined);
  }

  /** Makes the sheet if need be, reads its two input areas, and goes on with them. */
  async function withSheet(
    work: (cards: unknown[][], constraints: unknown[][]) => Promise<State> | State,
  ): Promise<void> {
    memory.stopped = false;
    setState({ busy: "Reading the Solver sheet…" });
    try {
      await show(undefined, true);
      const values = await workbook.read(SOLVER_LAYOUT, [CARDS_ADDRESS, CONSTRAINTS_ADDRESS]);
      setState(values ? await work(values[0], values[1]) : { error: "The Solver sheet could not be made." });
    } catch (cause) {
      setState({ error: `The Solver sheet could not be used. ${(cause as Error).message}` });
    }
  }

  const copyBoard = async (confirmed: boolean): Promise<void> => {
    const { play } = session.state;
    const refusal = play && whyNotCopied(viewOf(play));
    if (refusal) return setState({ error: refusal });
    await withSheet(async (cards) => {
      if (!play) return { error: "There is no board to copy yet. Press Play under Game." };
      const codes = boardCodes(play.game.board);
      const isUsers = (value: unknown, i: number): boolean =>
        value !== "" && value !== memory.copied[i] && value !== codes.flat()[i];
      if (!confirmed && cards.flat().some(isUsers)) return { asksToOverwrite: true };
      await workbook.write(
        SOLVER_LAYOUT,
        codes.map((row) => row.map((value) => ({ value }))),
      );
      memory.copied = codes.flat();
      return {};
    });
  };

  const solve = (): Promise<void> =>
    withSheet(async (cards, constraints) => {
      const problem = readProblem(cards, constraints);
      if (!problem.ok) return { error: problem.error };
      const [solving, pause] = [startSolving(problem.value, LIMITS), makePause(clock)];
      while (!memory.stopped && solving.advance()) {
        const paused = pause();
        if (paused)
          setState({ busy: `Searching: ${makeCount(solving.progress().assignments)} assignments tried…` });
        await paused;
      }
      const found = { problem: problem.value, report: solving.report(), page: 0 };
      void show(found);
      return { answer: found };
    });

  useEffect(
    () =>
      workbook.onSelect(SOLVER_LAYOUT, (address) => {
        const chosen = answer && groupAt(address, answer);
        if (chosen) change({ ...answer, chosen });
      }),
    [answer],
  );

  return (
    <div class="stack">
      <div class="row">
        <button disabled={!!busy} onClick={() => void (answer ? show(answer, true) : withSheet(() => ({})))}>
          Open sheet
        </button>
        <button disabled={!!busy} onClick={() => void copyBoard(false)}>
          Copy Board
        </button>
        <button class="primary" onClick={() => (busy ? (memory.stopped = true) : void solve())}>
          {busy ? "Stop" : "Solve"}
        </button>
      </div>
      {asksToOverwrite && (
        <div class="alert" role="alert">
          <span>Replace the cards in {CARDS_ADDRESS} of the Solver sheet with the Board's?</span>
          <button onClick={() => void copyBoard(true)}>Yes</button>
          <button onClick={() => setState({})}>No</button>
        </div>
      )}
      {error && (
        <p class="alert error" role="alert">
          {error}
        </p>
      )}
      {busy && <p class="faint">{busy}</p>}
      <p role="status" class="lines">
        {answer && [...statement(answer.problem), ...summary(answer.report)].join("\n")}
      </p>
      {answer ? (
        <Groups answer={answer} cardStyle={session.state} change={change} />
      ) : (
        <p class="faint">
          The Solver sheet holds a grid of cards and a column of constraints, such as{" "}
          <code>color(S1) = red</code>. Those that it starts with define a set. Type cards there or copy the
          Board, change the constraints if you like, and press Solve.
        </p>
      )}
    </div>
  );
}

interface GroupsProps {
  answer: Answer;
  cardStyle: Services["session"]["state"];
  change: (answer: Answer) => void;
}

function Groups({ answer, cardStyle, change }: GroupsProps): JSX.Element {
  const { page, chosen, problem, report } = answer;
  const pages = Math.ceil(report.groups.length / PAGE_SIZE);
  const turn = (by: number): void =>
    change({ ...answer, page: (page + by + pages) % pages, chosen: undefined });
  const assignments = chosen?.solutions
    .slice(0, 24)
    .map((places) => places.map(({ name }, i) => `${problem.variables[i]} = ${name}`).join(", "));
  return (
    <>
      {pages > 1 && (
        <div class="row">
          <button onClick={() => turn(-1)}>Earlier</button>
          <span class="seat">
            Page {page + 1} of {pages}
          </span>
          <button onClick={() => turn(1)}>Later</button>
        </div>
      )}
      <ul class="groups" aria-label="Solutions">
        {groupsOnPage(answer).map((group) => (
          <li>
            <button
              class={group === chosen ? "lit" : ""}
              aria-pressed={group === chosen}
              onClick={() => change({ ...answer, chosen: group })}
            >
              {group.places.map(({ name }) => name).join(" ")}
              <CardRow cards={group.places.map(({ card }) => card)} cardStyle={cardStyle} />
            </button>
            {group === chosen && assignments && (
              <p class="faint lines">
                {assignments.join("\n")}
                {group.solutions.length > assignments.length &&
                  `\nand ${makeCount(group.solutions.length - assignments.length)} more`}
              </p>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
