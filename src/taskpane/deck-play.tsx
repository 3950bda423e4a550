import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DeckSession } from "./deck-session";
import { DeckTable, ShownTable } from "./deck-table";
import { submitHandler } from "./fields";

interface Props {
  deck: DeckSession;
  /** False while another part of the Deck view is in front. */
  isInView: boolean;
}

/** The game: its table, its log and the field for answers. */
export function DeckPlay({ deck, isInView }: Props): JSX.Element {
  const { host, view } = deck;
  const [log, field] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const question = host?.question;
  /** What the table says need not take the log's few lines as well. */
  const onTable: unknown[] = view ? [question, host?.table] : host?.cards ? [question, host.cards] : [];

  function pick(index: number, { detail }: MouseEvent): void {
    deck.pick(index);
    // After a click, Enter sends. Someone at the keyboard may have more cards to pick.
    if (detail > 0) field.current?.focus({ preventScroll: true });
  }

  // The log is also cut short by a table that grows, and cannot scroll while it is hidden.
  const scrolledFor = useRef<unknown[]>([]);
  useLayoutEffect(() => {
    const now = [deck.log.entries, question, log.current?.clientHeight];
    if (now.some((part, i) => part !== scrolledFor.current[i]))
      log.current?.scrollTo(0, log.current.scrollHeight);
    scrolledFor.current = now;
  });
  useLayoutEffect(() => void (host?.running && field.current?.focus({ preventScroll: true })), [host]);

  return (
    <div class="stack deck-body" hidden={!isInView}>
      {view && (
        <DeckTable key={host} view={view} onAnswer={(line) => deck.view === view && deck.answer(line)} />
      )}
      {!view && host?.cards && (
        <ShownTable
          shown={host.cards}
          prompt={question?.prompt}
          picked={deck.picked}
          onPick={host.running ? pick : undefined}
        />
      )}
      <div ref={log} class="log" role="log" aria-label="Output" tabIndex={0}>
        {deck.log.entries.map((entry) => (
          <pre key={entry} class={entry.about && onTable.includes(entry.about) ? "unseen" : entry.kind}>
            {entry.text}
          </pre>
        ))}
        {!host && deck.log.entries.length === 0 && (
          <p class="faint">
            Deck is a small language for card games. Run a game and click its cards, here or on the Deck
            sheet. Or write your own: it is kept in this workbook.
          </p>
        )}
      </div>
      <form class="row" onSubmit={submitHandler(() => deck.send())}>
        <input
          ref={field}
          aria-label="Answer"
          placeholder="Your answer"
          autocomplete="off"
          value={deck.typed}
          disabled={!host?.running}
          onInput={(event) => deck.type(event.currentTarget.value)}
        />
        <button class="go" disabled={!host?.running}>
          Send
        </button>
      </form>
    </div>
  );
}
