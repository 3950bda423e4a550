// Finds things in a pane as a person would. It knows of what the markup hides, and nothing of style sheets.
// Tests do this thousands of times, and in jsdom a walk takes a quarter of the time of a selector.

/** Folded details show only their summary. */
function isShown(element) {
  for (let child, at = element; at; child = at, at = at.parentElement) {
    const isFolded = child && at.localName === "details" && !at.open && child.localName !== "summary";
    if (isFolded || at.hasAttribute("hidden")) return false;
  }
  return true;
}

/** The elements under `root` that have one of these tags, in the order of the document. */
function withTags(root, tags, found = []) {
  for (let child = root.firstElementChild; child; child = child.nextElementSibling) {
    if (tags.includes(child.localName)) found.push(child);
    withTags(child, tags, found);
  }
  return found;
}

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
  withTags(document, ["button", "summary"]).filter(
    (button) => (button.getAttribute("aria-label") ?? spokenText(button).trim()) === name && isShown(button),
  );

/** It starts from the labels, because jsdom searches the whole document for each field's `labels`. */
export function fieldsLabelled(document, name) {
  const labelled = withTags(document, ["label"])
    .filter((label) => textOf(label) === name)
    .map(({ control }) => control);
  return withTags(document, ["input", "select", "textarea"]).filter(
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
