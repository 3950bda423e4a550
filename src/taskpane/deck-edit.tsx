import type { JSX } from "preact";
import { useState } from "preact/hooks";
import Editor from "./deck-editor";
import { type ProgramList, type Listed, LONGEST_NAME } from "./deck-programs";
import { ErrorAlert } from "./error-alert";
import { submitHandler, Text } from "./fields";

interface Props {
  program: Listed;
  programs: ProgramList;
  onEdit: (source: string) => void;
  onRenamed: (name: string) => void;
  onDelete: () => void;
  onDone: () => void;
}

/** The editor, under the buttons that rename and delete its program. */
export function DeckEdit({ program, programs, onEdit, onRenamed, onDelete, onDone }: Props): JSX.Element {
  const [naming, setNaming] = useState<{ name: string; error?: string }>();

  function rename(): void {
    const name = naming?.name.trim() ?? "";
    const error = programs.rename(program, name);
    setNaming(error === undefined ? undefined : { name, error });
    if (error === undefined) onRenamed(name);
  }

  return (
    <div class="stack deck-body">
      {naming ? (
        <form class="row deck-name" onSubmit={submitHandler(rename)} ref={selectField}>
          <Text
            unlabelled
            label="Name"
            maxLength={LONGEST_NAME}
            value={naming.name}
            onChange={(name) => setNaming({ name })}
          />
          <button class="primary">Rename</button>
          <button type="button" onClick={() => setNaming(undefined)}>
            Cancel
          </button>
        </form>
      ) : (
        <div class="row">
          <button disabled={!program.isOwn} onClick={() => setNaming({ name: program.name })}>
            Rename…
          </button>
          <button disabled={!program.isOwn} onClick={onDelete}>
            Delete…
          </button>
          <button onClick={onDone}>Done</button>
        </div>
      )}
      {naming?.error && <ErrorAlert>{naming.error}</ErrorAlert>}
      {!program.isOwn && (
        <p class="faint">{program.name} is a shipped game, so your changes go into a copy.</p>
      )}
      <Editor source={program.source} onChange={onEdit} />
    </div>
  );
}

function selectField(form: HTMLFormElement | null): void {
  const field = form?.querySelector("input");
  field?.focus();
  field?.select();
}
