import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
  /** Where the place of the field says what it is, only screen readers get the label. */
  unlabelled?: boolean;
}

export function Choice<T extends string>({
  label,
  value,
  onChange,
  choices,
  unlabelled,
}: Field<T> & { choices: Record<T, string> }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={unlabelled ? "unseen" : ""}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {Object.entries<string>(choices).map(([key, name]) => (
          <option value={key}>{name}</option>
        ))}
      </select>
    </div>
  );
}

export function Text({
  label,
  value,
  onChange,
  placeholder,
  maxLength,
  unlabelled,
}: Field<string> & { placeholder?: string; maxLength?: number }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={unlabelled ? "unseen" : ""}>
        {label}
      </label>
      <input
        id={id}
        {...{ value, placeholder, maxLength }}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

export function Switch({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
