// Finds things in a pane as a person would. It knows of what the markup hides, and nothing of style sheets.

const isShown = (element) =>
  !element.closest("[hidden]") &&
  (element.closest("summary") !== null || !element.parentElement?.closest("details:not([open])"));

export const shown = (document, selector) => [...document.querySelectorAll(selector)].filter(isShown);

export const textOf = (element) => element.textContent.trim();

/** An element's text without the parts that are hidden from a screen reader. */
function spokenText(node) {
  if (node.nodeType === node.TEXT_NODE) return node.data;
  if (node.getAttribute("aria-hidden")) return "";
  let text = "";
  for (let child = node.firstChild; child; child = child.nextSibling) text += spokenText(child);
  return text;
}

/** Buttons, and the headings that unfold details. */
export const buttonsNamed = (document, name) =>
  [...document.querySelectorAll("button, summary")].filter(
    (button) => (button.getAttribute("aria-label") ?? spokenText(button).trim()) === name && isShown(button),
  );

/** It starts from the labels, because jsdom searches the whole document for each field's `labels`. */
export function fieldsLabelled(document, name) {
  const labelled = [...document.querySelectorAll("label")]
    .filter((label) => textOf(label) === name)
    .map(({ control }) => control);
  return [...document.querySelectorAll("input, select, textarea")].filter(
    (field) => (field.getAttribute("aria-label") === name || labelled.includes(field)) && isShown(field),
  );
}

/** Ticks a box, takes an option by its value or its text, or replaces what is typed. Only a change raises events. */
export function fill(field, value) {
  if (field.type === "checkbox") return void (field.checked !== value && field.click());
  const [text, before] = [String(value), field.value];
  if (field.localName === "select") {
    const option = [...field.options].find((option) => option.value === text || textOf(option) === text);
    if (!option) throw new Error(`There is no option "${text}".`);
    field.value = option.value;
  } else field.value = field.maxLength >= 0 ? text.slice(0, field.maxLength) : text;
  if (field.value === before) return;
  const { Event } = field.ownerDocument.defaultView;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** jsdom has no file picker, and its files cannot give their bytes, so this stands in for both. */
export function attach(field, name, buffer) {
  const file = { name, size: buffer.length, arrayBuffer: async () => Uint8Array.from(buffer).buffer };
  Object.defineProperty(field, "files", { value: [file], configurable: true });
  field.dispatchEvent(new field.ownerDocument.defaultView.Event("change", { bubbles: true }));
}
