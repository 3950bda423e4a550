import { figure, LIMITS } from "../limits";
import { featuresFrom } from "../run/cards";
import type { CardType, Feature } from "../run/values";
import {
  assignmentIn,
  type Expression,
  isNamed,
  type Statement,
  statementsIn,
  type Tree,
  type Word,
} from "../syntax/tree";
import type { Report } from "./report";

/** What a program's `featureList`, `typeList` and `playerList` statements declare. */
export interface DeckOutline {
  features: Map<string, Feature>;
  types: Map<string, CardType>;
  /** Each player's number. */
  players: Map<string, number>;
  /** The `featureList` and `typeList` statements, which leave nothing to run. */
  settled: Set<Statement>;
}

/** `outermost` are the statements that may define the deck: those outside functions and directly in `main`. */
export function outlineDeck(tree: Tree, outermost: Statement[], report: Report): DeckOutline {
  const settled = new Set<Statement>();
  const typeLists = new Map<string, { owner: Word; labels: Word[] }>();
  let featureList: { at: number; labels: Word[] } | undefined;
  for (const statement of outermost) {
    const { target, value } = assignmentIn(statement) ?? {};
    if (!target || !value) continue;
    if (isNamed(target, "featureList")) {
      if (featureList) report.error(target.at, "A game has only one featureList.");
      else featureList = { at: target.at, labels: labelsIn(value, "feature", report) };
    } else if (target.kind === "member" && target.name.text === "typeList" && target.owner.kind === "name") {
      const { owner } = target;
      if (typeLists.has(owner.text)) report.error(owner.at, `'${owner.text}' has a typeList already.`);
      else typeLists.set(owner.text, { owner, labels: labelsIn(value, "type", report) });
    } else continue;
    settled.add(statement);
  }

  const lists = new Map<string, string[]>();
  for (const name of featureList?.labels ?? []) {
    const labels = typeLists.get(name.text)?.labels;
    if (!labels) report.unknown(name, `This feature has no types. Add '${name.text}.typeList = [...];'.`);
    lists.set(name.text, labels?.map(({ text }) => text) ?? []);
  }
  if (featureList) checkSize(lists, featureList.at, report);
  for (const { owner, labels } of typeLists.values()) {
    if (lists.has(owner.text)) continue;
    report.unknown(owner, `'${owner.text}' is not in the featureList.`, () => lists.keys());
    for (const { text } of [owner, ...labels]) tree.doubtful.add(text);
  }

  const features = new Map(featuresFrom(lists).map((feature) => [feature.label, feature]));
  return { features, types: typesOf(features), players: playersOf(tree, report), settled };
}

function checkSize(lists: Map<string, string[]>, at: number, report: Report): void {
  const size = [...lists.values()].reduce((product, labels) => product * labels.length, 1);
  if (lists.size > LIMITS.features) report.error(at, `A deck is limited to ${LIMITS.features} features.`);
  else if (size > LIMITS.items) {
    const count = Number.isSafeInteger(size) ? figure(size) : "too many";
    report.error(at, `These features make ${count} cards, and a deck is limited to ${figure(LIMITS.items)}.`);
  }
}

function labelOf(item: Expression): string | undefined {
  if (item.kind === "name") return item.text;
  if (item.kind === "literal") {
    return typeof item.value === "number" || typeof item.value === "string" ? String(item.value) : undefined;
  }
  const isNegative = item.kind === "unary" && item.operator === "-" && item.operand.kind === "literal";
  return isNegative ? /^-[1-9]\d*$/.exec(`-${labelOf(item.operand)}`)?.[0] : undefined;
}

function labelsIn(list: Expression, noun: "feature" | "type", report: Report): Word[] {
  if (list.kind !== "list" || list.items.length === 0) {
    report.error(list.at, `A ${noun}List needs at least one ${noun}, between '[' and ']'.`);
    return [];
  }
  const labels = new Map<string, Word>();
  for (const item of list.items) {
    const [at, text] = [item.at, labelOf(item)];
    if (noun === "feature" && item.kind !== "name") report.error(at, "A feature must be a name.");
    else if (text === undefined) report.error(at, "A type must be a name, a whole number or a string.");
    else if (labels.has(text)) report.error(at, `'${text}' is in this list twice.`);
    else if (fitsLabel({ at, text }, report)) labels.set(text, { at, text });
  }
  return [...labels.values()];
}

function fitsLabel({ at, text }: Word, report: Report): boolean {
  const fits = text.trim() !== "" && text.length <= LIMITS.name;
  if (!fits) report.error(at, `A name must have from 1 to ${LIMITS.name} characters.`);
  return fits;
}

function typesOf(features: Map<string, Feature>): Map<string, CardType> {
  const types = new Map<string, CardType>();
  for (const type of [...features.values()].flatMap((feature) => feature.types)) {
    types.set(type.label, types.has(type.label) ? { kind: "type", label: type.label } : type);
  }
  return types;
}

/** Writing a name in `playerList = [...]`, anywhere, makes it a player. */
function playersOf({ statements, definitions }: Tree, report: Report): Map<string, number> {
  const players = new Map<string, number>();
  for (const statement of [...statements, ...definitions.map(({ body }) => body)].flatMap((s) =>
    statementsIn(s),
  )) {
    const { target, value } = assignmentIn(statement) ?? {};
    if (!target || !isNamed(target, "playerList") || value?.kind !== "list") continue;
    const listed = new Set<string>();
    for (const item of value.items) {
      const text = labelOf(item);
      if (text === undefined || !fitsLabel({ at: item.at, text }, report)) continue;
      if (listed.has(text)) report.error(item.at, `'${text}' is in this list twice.`);
      listed.add(text);
      players.set(text, players.get(text) ?? players.size);
    }
  }
  return players;
}
