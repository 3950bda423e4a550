import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { check } from "../deck";
import { openDeckFiles } from "../session/deck-files";
import { decodeText, MOST_BYTES, TOO_LARGE } from "../text/decode";
import { fail, type Result } from "../text/result";
import { DeckEdit } from "./deck-edit";
import { DeckPlay } from "./deck-play";
import { keyOf } from "./deck-programs";
import { SeatFields, type Seats } from "./deck-seats";
import { DeckSession } from "./deck-session";
import { NEW_PROGRAM } from "./deck-template";
import { ErrorAlert } from "./error-alert";
import { Choice } from "./fields";
import { onDemand } from "./on-demand";
import type { Services } from "./services";
import { YesNo } from "./yes-no";

const Simulation = onDemand(() => import(/* webpackChunkName: "deck-simulation" */ "./deck-simulation"));

const USUAL_SEATS: Seats = { bots: [] };

export default function DeckView(services: Services): JSX.Element {
  const [deck, setDeck] = useState<DeckSession>();
  useLayoutEffect(
    () => void openDeckFiles(services).then((files) => setDeck(new DeckSession(services, files))),
    [],
  );
  return deck ? <Programs deck={deck} services={services} /> : <p class="faint">Loading…</p>;
}

function Programs({ deck, services }: { deck: DeckSession; services: Services }): JSX.Element {
  const { host, programs, files } = deck;
  const { all } = programs;
  const [key, setKey] = useState(() => all.find(({ name }) => name === host?.record.name)?.key);
  const [part, setPart] = useState<"play" | "edit" | "simulate">("play");
  const [seats, setSeats] = useState<Record<string, Seats>>(() =>
    key && host ? { [key]: { players: host.record.players, bots: host.record.bots ?? [] } } : {},
  );
  const [asking, setAsking] = useState<{ text: string; act: () => void; isGrave?: boolean }>();
  /** Counts the programs that were put before the editor, each of which has its own undo. */
  const [editing, setEditing] = useState(0);
  const [, setDrawings] = useState(0);
  const redraw = (): void => setDrawings((count) => count + 1);
  const picker = useRef<HTMLInputElement>(null);
  const chosen = all.find((program) => program.key === key) ?? all[0];
  const isSeating = part === "play" && !(host?.running && host.record.name === chosen.name);
  const program = useMemo(
    () => (isSeating ? check(chosen.source).program : undefined),
    [isSeating, chosen.source],
  );

  deck.listener = redraw;
  useEffect(() => {
    const flush = (): void => programs.flush();
    // The user's next click may be on Save, or on the window's cross.
    window.addEventListener("blur", flush);
    return () => window.removeEventListener("blur", flush);
  }, []);

  function select(next: string | undefined): void {
    setKey(next);
    setAsking(undefined);
    setEditing((count) => count + 1);
  }

  function run(name: string, source: string, seating: Seats, file?: string): void {
    const act = (): void => {
      setPart("play");
      deck.start(name, source, seating, file);
    };
    const waiting = deck.host?.running && deck.host.record.name;
    if (!waiting) return act();
    const then = waiting === name ? "start again" : `run ${name}`;
    setAsking({ text: `End the game of ${waiting} and ${then}?`, act });
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const text = await read(file);
    // So that the same file can be opened again once it has been edited.
    input.value = "";
    if (!text.ok) {
      setPart("play");
      return deck.refuse(`Cannot read ${file.name}: ${text.error}.`);
    }
    const name = programs.keep(file.name, text.value);
    select(keyOf(name));
    run(name, text.value, USUAL_SEATS, file.name);
  }

  function edit(source: string): void {
    if (chosen.isOwn) programs.edit(chosen.name, source);
    else setKey(keyOf(programs.add(`My ${chosen.name}`, source)));
    redraw();
  }

  function create(): void {
    select(keyOf(programs.add("My game", NEW_PROGRAM)));
    setPart("edit");
  }

  function askToDelete(): void {
    const act = (): void => {
      programs.remove(chosen.name);
      select(undefined);
      setPart("play");
    };
    setAsking({ text: `Delete ${chosen.name} from this workbook?`, act, isGrave: true });
  }

  return (
    <div class="stack deck" onClickCapture={dropSecondClick} onKeyDownCapture={dropHeldEnter}>
      <div class="row">
        <Choice
          unlabelled
          label="Shipped game"
          value={chosen.key}
          choices={Object.fromEntries(all.map((listed) => [listed.key, listed.name]))}
          onChange={select}
        />
        <button
          class="primary"
          onClick={() => run(chosen.name, chosen.source, seats[chosen.key] ?? USUAL_SEATS)}
        >
          Run
        </button>
        <button onClick={() => picker.current?.click()}>Open file…</button>
        {part === "simulate" ? (
          <button onClick={() => setPart("play")}>Done</button>
        ) : (
          <button disabled={!host?.running} onClick={() => host?.stop()}>
            Stop
          </button>
        )}
        <input
          ref={picker}
          hidden
          type="file"
          aria-label="Deck file"
          accept=".deck,.txt"
          onChange={(event) => void open(event.currentTarget)}
        />
      </div>
      {asking && (
        <p class="alert" key={asking}>
          <span id="deck-question">{asking.text}</span>
          <YesNo
            question="deck-question"
            isGrave={asking.isGrave}
            onAnswer={(yes) => {
              setAsking(undefined);
              if (yes) asking.act();
            }}
          />
        </p>
      )}
      {files.problem && <ErrorAlert>{files.problem}</ErrorAlert>}
      {part === "play" && (
        <div class={isSeating ? "row deck-tools" : "row deck-tools in-game"}>
          <button onClick={create}>New</button>
          <button onClick={() => setPart("edit")}>Edit</button>
          <button onClick={() => setPart("simulate")}>Simulate…</button>
        </div>
      )}
      {program && (
        <SeatFields
          program={program}
          seats={seats[chosen.key] ?? USUAL_SEATS}
          onChange={(chosenSeats) => setSeats({ ...seats, [chosen.key]: chosenSeats })}
        />
      )}
      {part === "edit" && (
        <DeckEdit
          key={editing}
          program={chosen}
          programs={programs}
          onEdit={edit}
          onRenamed={(name) => setKey(keyOf(name))}
          onDelete={askToDelete}
          onDone={() => setPart("play")}
        />
      )}
      {part === "simulate" && <Simulation {...services} name={chosen.name} source={chosen.source} />}
      <DeckPlay deck={deck} isInView={part === "play"} />
    </div>
  );
}

async function read(file: File): Promise<Result<string>> {
  if (file.size > MOST_BYTES) return fail(TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? decodeText(new Uint8Array(bytes)) : fail("it is no longer there");
}

/** By the second click of a double click, another card or button may lie under the pointer. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button")) return;
  event.stopPropagation();
  event.preventDefault();
}

/** The focus moves on to the next question's first card, which a held Enter would play unseen. */
function dropHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter" && (event.target as Element).closest("button"))
    event.preventDefault();
}
