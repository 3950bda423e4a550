import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAMES } from "../deck";
import { deckPicture } from "../sheets/deck";
import { decodeText, MOST_BYTES, TOO_LARGE } from "../text/decode";
import { DeckHost } from "./deck-host";
import { Choice } from "./fields";
import type { Services } from "./services";

const SHIPPED = Object.fromEntries(
  [...GAMES.keys()].map((name) => [name, name[0].toUpperCase() + name.slice(1)]),
);

export default function DeckView({ workbook, clock }: Services): JSX.Element {
  const [game, setGame] = useState(Object.keys(SHIPPED)[0]);
  const [{ host }, setHost] = useState<{ host?: DeckHost }>({});
  const latest = useRef<DeckHost>(undefined);
  const [log, field, picker] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLInputElement>(null),
    useRef<HTMLInputElement>(null),
  ];

  function begin(): DeckHost {
    let isFirstShowing = true;
    latest.current?.stop();
    const next = new DeckHost(clock, (cards) => {
      if (next !== latest.current) return;
      setHost({ host: next });
      if (!cards) return;
      void workbook.show(deckPicture(cards), isFirstShowing);
      isFirstShowing = false;
    });
    latest.current = next;
    setHost({ host: next });
    return next;
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const isTooLarge = file.size > MOST_BYTES;
    const bytes = isTooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
    const text = bytes && decodeText(new Uint8Array(bytes));
    const next = begin();
    // So that the same file can be opened again once it has been edited.
    input.value = "";
    if (text?.ok) return next.run(file.name, text.value, clock.freshSeed());
    next.add(
      "error",
      `Cannot read ${file.name}: ${text?.error ?? (isTooLarge ? TOO_LARGE : "it is no longer there")}.`,
    );
  }

  function send(event: Event): void {
    event.preventDefault();
    if (!host?.answer || !field.current) return;
    host.answer(field.current.value);
    field.current.value = "";
  }

  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [host?.entries]);
  useLayoutEffect(() => void (host?.running && field.current?.focus()), [host?.running]);

  return (
    <div class="stack deck">
      <div class="row">
        <Choice unlabelled label="Shipped game" value={game} choices={SHIPPED} onChange={setGame} />
        <button
          class="primary"
          onClick={() => void begin().run(game, GAMES.get(game) ?? "", clock.freshSeed())}
        >
          Run
        </button>
        <button onClick={() => picker.current?.click()}>Open file…</button>
        <button disabled={!host?.running} onClick={() => host?.stop()}>
          Stop
        </button>
        <input
          ref={picker}
          hidden
          type="file"
          aria-label="Deck file"
          accept=".deck,.txt"
          onChange={(event) => void open(event.currentTarget)}
        />
      </div>
      <div ref={log} class="log" role="log" aria-label="Output" tabIndex={0}>
        {host?.entries.map((entry) => (
          <pre key={entry} class={entry.kind}>
            {entry.text}
          </pre>
        )) ?? (
          <p class="faint">
            Deck is a small language for card games. Run one of the shipped games, or open a .deck file. The
            cards last dealt or shown appear on a Deck sheet.
          </p>
        )}
      </div>
      <form class="row" onSubmit={send}>
        <input
          ref={field}
          aria-label="Answer"
          placeholder="Your answer"
          autocomplete="off"
          disabled={!host?.running}
        />
        <button class="go" disabled={!host?.running}>
          Send
        </button>
      </form>
    </div>
  );
}
