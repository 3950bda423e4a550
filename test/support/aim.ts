// Runs in the preview's page, with elements.ts. Playwright's locators would do the same at twice the cost a press,
// after loading a large script into every frame.
import { buttonsNamed, fieldsLabelled, fill, shown } from "./elements";

const PATIENCE = 20_000;

const frame = () => document.querySelector('iframe[title="Tercet"]');
const pane = () => frame().contentDocument;

const FINDERS = {
  cell: (address) => shown(document, `[data-cell="${address}"]`),
  tab: (name) => buttonsNamed(document.querySelector("[role=tablist]"), name),
  ribbon: (name) => buttonsNamed(document.querySelector("[aria-label=Ribbon]"), name),
  button: (name) => buttonsNamed(pane(), name),
  card: (place) => shown(pane(), "button.card").slice(place, place + 1),
  field: (label) => fieldsLabelled(pane(), label),
};

/** Waits until exactly one element of this kind and name is on show and enabled. */
async function usable(kind, name) {
  const deadline = performance.now() + PATIENCE;
  for (;;) {
    const found = FINDERS[kind](name).filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
    if (found.length > 1) throw new Error(`${found.length} elements match the ${kind} "${name}".`);
    if (found[0]?.matches(":not(:disabled)")) return found[0];
    if (performance.now() > deadline) throw new Error(`Waited in vain for the ${kind} "${name}".`);
    await new Promise((resume) => setTimeout(resume, 20));
  }
}

const isAt = (element, x, y) => element.contains(element.ownerDocument.elementFromPoint(x, y));

/** Brings an element into view and gives its middle in the page, which nothing may cover. */
export async function middleOf(kind, name) {
  const element = await usable(kind, name);
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const isInPane = element.ownerDocument !== document;
  const corner = isInPane ? frame().getBoundingClientRect() : { left: 0, top: 0 };
  const middle = [corner.left + x, corner.top + y];
  if (!isAt(element, x, y) || (isInPane && !isAt(frame(), ...middle)))
    throw new Error(`The ${kind} "${name}" is covered.`);
  return middle;
}

export const isUnderMoreOptions = (label) =>
  fieldsLabelled(pane(), label).length === 0 &&
  buttonsNamed(pane(), "More options").some(({ parentElement }) => !parentElement.open);

export async function fillIn(label, value) {
  const field = await usable("field", label);
  field.focus();
  fill(field, value);
}
