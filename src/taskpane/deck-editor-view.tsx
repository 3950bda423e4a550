import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { forEachDiagnostic, linter, nextDiagnostic, setDiagnosticsEffect } from "@codemirror/lint";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../text/plural";
import { deckLanguage } from "./deck-editor-language";
import { marksOf } from "./deck-editor-marks";

export interface EditorProps {
  /** Any text but the one that the editor last gave is another program, and undo does not lead back from it. */
  source: string;
  onChange: (source: string) => void;
}

interface Listed {
  from: number;
  line: number;
  severity: string;
  message: string;
}

/**
 * How long typing must rest before the program is checked, in milliseconds. A check cannot be interrupted, so a
 * long file waits for more than the pause between two words.
 */
const restFor = (length: number): number => (length < 50_000 ? 300 : length < 400_000 ? 1000 : 2500);

const CHECKING = new Compartment();

const checkingFor = (length: number): Extension =>
  linter(({ state }) => marksOf(state.doc), { delay: restFor(length) });

const MOST_LISTED = 50;

/** Tab is left to the browser, so that it leads out of the editor. */
const EXTENSIONS = [
  lineNumbers(),
  history(),
  highlightSpecialChars(),
  bracketMatching(),
  indentOnInput(),
  indentUnit.of("    "),
  deckLanguage,
  EditorState.transactionExtender.of(({ startState: { doc }, newDoc }) =>
    restFor(doc.length) === restFor(newDoc.length)
      ? null
      : { effects: CHECKING.reconfigure(checkingFor(newDoc.length)) },
  ),
  keymap.of([{ key: "F8", run: nextDiagnostic }, ...defaultKeymap, ...historyKeymap]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "Program", tabindex: "0" }),
];

function listOf(state: EditorState): Listed[] {
  const list: Listed[] = [];
  forEachDiagnostic(state, ({ severity, message }, from) =>
    list.push({ from, line: state.doc.lineAt(from).number, severity, message }),
  );
  return list.sort((a, b) => a.from - b.from);
}

function summaryOf(list: readonly Listed[]): string {
  const counts = ["error", "warning"].flatMap((kind) => {
    const { length } = list.filter(({ severity }) => severity === kind);
    return length === 0 ? [] : counted(length, kind);
  });
  return counts.join(", ") || "No errors";
}

export default function EditorPanel({ source, onChange }: EditorProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const latest = useRef({ source, onChange }).current;
  const [list, setList] = useState<Listed[]>();
  latest.onChange = onChange;

  function follow({ docChanged, state, transactions }: ViewUpdate): void {
    if (docChanged) latest.onChange((latest.source = state.doc.toString()));
    const isChecked = transactions.some(({ effects }) => effects.some((one) => one.is(setDiagnosticsEffect)));
    // Until the next check, the places move with the text.
    if (isChecked || docChanged) setList((before) => (isChecked || before ? listOf(state) : undefined));
  }

  useLayoutEffect(() => {
    if (view.current && source === latest.source) return;
    latest.source = source;
    const state = EditorState.create({
      doc: source,
      extensions: [EXTENSIONS, CHECKING.of(checkingFor(source.length)), EditorView.updateListener.of(follow)],
    });
    view.current?.destroy();
    view.current = new EditorView({ state, parent: frame.current ?? undefined });
    setList(undefined);
  }, [source]);
  useLayoutEffect(() => () => view.current?.destroy(), []);

  function goTo(anchor: number): void {
    view.current?.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    view.current?.focus();
  }

  return (
    <div class="deck-editor">
      {/* The games listen for keys on the window, and must not take typing for a move. */}
      <div ref={frame} class="deck-source" onKeyDown={(event) => event.stopPropagation()} />
      <p class="faint" role="status">
        {list ? summaryOf(list) : "Checking…"}
        {list && list.length > MOST_LISTED && `. The first ${MOST_LISTED} are listed.`}
      </p>
      {!!list?.length && (
        <ul aria-label="Errors and warnings">
          {list.slice(0, MOST_LISTED).map(({ from, line, severity, message }) => (
            <li>
              <button type="button" class={`deck-${severity}`} onClick={() => goTo(from)}>
                <b>
                  Line {line}
                  {severity === "warning" && ", warning"}:
                </b>{" "}
                {message}
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
