import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { VARIANT_NAMES } from "../../games/variant";
import type { Clock } from "../../session/clock";
import { ErrorAlert } from "../../taskpane/error-alert";
import { Choice, Text } from "../../taskpane/fields";
import { Switch } from "../../taskpane/switch";
import type { Result } from "../../text/result";
import { CONTENTS, type Form, makeFile, usualForm } from "./form";

/** The pages are made once the form has rested for this many milliseconds, so that typing stays quick. */
const REST = 250;

/** The pixels that a page takes on screen, with a margin and a scroll bar. */
const PAGE_WIDTH = 820;

/** How long a browser is given to start saving a file, in milliseconds. */
const SAVING_TIME = 60_000;

/** Outlasts a visit to another view. */
let lastForm: Form | undefined;

export function WorksheetsView({ clock }: { clock: Clock }): JSX.Element {
  const [form, setForm] = useState(() => (lastForm ??= usualForm(clock.freshSeed())));
  const [file, setFile] = useState<Result<string>>();
  const [loaded, setLoaded] = useState<HTMLIFrameElement>();
  const [wantsPrint, setWantsPrint] = useState(false);
  const frame = useRef<HTMLIFrameElement>(null);
  const change = (part: Partial<Form>): void => setForm((before) => (lastForm = { ...before, ...part }));
  const html = file?.ok ? file.value : undefined;

  useEffect(() => clock.after(file ? REST : 0, () => void makeFile(form).then(setFile)), [form]);

  // The frame is what gets printed, and it may still be loading the latest choices.
  useEffect(() => {
    if (!wantsPrint || (html && loaded !== frame.current)) return;
    setWantsPrint(false);
    if (html) frame.current?.contentWindow?.print();
  }, [wantsPrint, html, loaded]);

  /** A button's handler. The second click of a double-click does nothing. */
  const withFile = (use: (html: string) => void) => (event: UIEvent) => {
    if (event.detail > 1) return;
    void makeFile(form).then((made) => {
      setFile(made);
      if (made.ok) use(made.value);
    });
  };

  const print = withFile(() => setWantsPrint(true));

  // The browser's own shortcut would print this form.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      print(event);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const save = (text: string): void => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "text/html" }));
    link.download = `tercet-${form.variant}-${form.content}.html`;
    link.click();
    clock.after(SAVING_TIME, () => URL.revokeObjectURL(link.href));
  };

  return (
    <div class="stack worksheets">
      <h2>Worksheets</h2>
      <p>Puzzles with answer keys, or a deck to cut out, for A4 or Letter paper.</p>
      <Fields form={form} change={change} />
      <div class="actions">
        <button class="primary" onClick={print}>
          Print
        </button>
        <button onClick={withFile(save)}>Save</button>
        {form.content === "puzzles" && (
          <button onClick={() => change({ seed: "", freshSeed: clock.freshSeed() })}>Other puzzles</button>
        )}
      </div>
      {file && !file.ok && (
        <ErrorAlert>
          <span>{file.error}</span>
        </ErrorAlert>
      )}
      {html && (
        <Scaled>
          {/* A new frame for each file, because loading one into the old frame would add to the Back button's list. */}
          <iframe
            key={html}
            ref={frame}
            title="The pages"
            srcdoc={html}
            onLoad={(event) => setLoaded(event.currentTarget)}
          />
        </Scaled>
      )}
    </div>
  );
}

function Fields({ form, change }: { form: Form; change: (part: Partial<Form>) => void }): JSX.Element {
  return (
    <>
      <div class="fields">
        <Choice
          label="Pages"
          value={form.content}
          choices={CONTENTS}
          onChange={(content) => change({ content })}
        />
        <Choice
          label="Variant"
          value={form.variant}
          choices={VARIANT_NAMES}
          onChange={(variant) => change({ variant })}
        />
        <Choice
          label="Face"
          value={form.face}
          choices={{ shapes: "Shapes", letters: "Letters" }}
          onChange={(face) => change({ face })}
        />
        {form.content === "puzzles" && (
          <>
            <Text label="Puzzles" value={form.puzzles} onChange={(puzzles) => change({ puzzles })} />
            <Text
              label="Seed"
              value={form.seed}
              placeholder={form.freshSeed}
              onChange={(seed) => change({ seed })}
            />
          </>
        )}
      </div>
      <Switch
        label="Black and white: show colour by lines"
        value={form.blackAndWhite}
        onChange={(blackAndWhite) => change({ blackAndWhite })}
      />
    </>
  );
}

/** Shrinks the frame until a whole page's width shows. */
function Scaled({ children }: { children: JSX.Element }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setScale(Math.min(1, contentRect.width / PAGE_WIDTH) || 1),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class="pages" style={{ "--scale": String(scale) }}>
      {children}
    </div>
  );
}
