import { apply, type Code } from "../run/code";
import { allDifferent, allEqual, equal, order, type Ordered } from "../run/comparison";
import { indexOf } from "../run/sequences";
import type { Feature, Sequence, Value } from "../run/values";
import type { Chain, Expression } from "../syntax/tree";
import type { Context } from "./context";
import { converted } from "./conversion";
import { asSequence } from "./members";
import { checkAlike } from "./operands";
import { BOOL, describe, INT, is, isUnknown, STRING, TYPE, type Type, type Typed } from "./types";

const ORDERS: Record<string, (sign: number) => boolean> = {
  "<": (sign) => sign < 0,
  "<=": (sign) => sign <= 0,
  ">": (sign) => sign > 0,
  ">=": (sign) => sign >= 0,
};

export function checkEquality(context: Context, chain: Chain): Typed {
  const [{ at, text }] = chain.operators;
  const odd = chain.operators.find((operator) => operator.text !== text);
  if (odd)
    context.report.error(odd.at, "'==' and '!=' cannot share a chain. Join two comparisons with 'and'.");
  const { codes } = comparable(context, chain);
  const wanted = text === "==";
  if (codes.length === 2) {
    return {
      type: BOOL,
      code: apply(at, (world, a: Value, b: Value) => equal(world, a, b) === wanted, codes),
    };
  }
  const test = wanted ? allEqual : allDifferent;
  return { type: BOOL, code: apply(at, (world, ...values: Value[]) => test(world, values), codes) };
}

export function checkOrder(context: Context, chain: Chain): Typed {
  const { operators } = chain;
  if (operators.some(({ text }) => text === "in")) return checkMembership(context, chain);
  const { type, codes } = comparable(context, chain);
  const [{ at, text }] = operators;
  if (!isUnknown(type) && ![INT, STRING, TYPE].some((ordered) => is(type, ordered))) {
    const advice = type.base === "card" ? " Compare one of its features, as in 'one.Rank.type'." : "";
    context.report.error(at, `'${text}' orders ints, strings and types, but not ${describe(type)}.${advice}`);
  }
  const tests = operators.map((operator) => ORDERS[operator.text]);
  const [first] = tests;
  const code =
    tests.length === 1
      ? apply(at, (world, a: Ordered, b: Ordered) => first(order(world, a, b)), codes)
      : apply(
          at,
          (world, ...row: Ordered[]) => tests.every((test, i) => test(order(world, row[i], row[i + 1]))),
          codes,
        );
  return { type: BOOL, code };
}

function checkMembership(context: Context, { operands, operators }: Chain): Typed {
  const [sought, within] = operands;
  if (operators.length > 1) context.report.error(operators[1].at, "'in' cannot be part of a chain.");
  // Whichever side is written out as a list takes its type from the other.
  const known = within.kind === "list" ? context.infer(sought) : undefined;
  const hint = known && !isUnknown(known.type) ? { ...known.type, depth: known.type.depth + 1 } : undefined;
  const { code, item } = asSequence(context, context.infer(within, hint), within.at, "What follows 'in'");
  const value = context.fit(known ?? context.infer(sought, item), item, sought.at, "What comes before 'in'");
  const holds = apply(operators[0].at, (world, it: Value, all: Sequence) => indexOf(world, all, it) >= 0, [
    value,
    code,
  ]);
  return { type: BOOL, code: holds };
}

/** The operands of a comparison, as values of one type. */
function comparable(context: Context, { operands, operators }: Chain): { type: Type; codes: Code[] } {
  const { type, values } = checkAlike(context, operands);
  const feature = values.find((value) => is(value.type, TYPE) && value.type.feature)?.type.feature;
  const codes = values.map((value, i) => {
    const { at } = operands[i];
    const code = converted(value, type, at);
    if (!code) context.report.error(at, `Cannot compare ${describe(value.type)} with ${describe(type)}.`);
    else if (feature) checkBelongs(context, operands[i], value.type, feature, operators[0].text in ORDERS);
    return code ?? [];
  });
  return { type, codes };
}

/** Finds the comparisons of types that are bound to fail, such as a card's colour with a shape. */
function checkBelongs(
  context: Context,
  operand: Expression,
  type: Type,
  feature: Feature,
  isOrder: boolean,
): void {
  const isConstant = operand.kind === "name" && is(type, TYPE) && !context.scope.find(operand.text);
  const written = operand.kind === "literal" && typeof operand.value === "string" ? operand.value : undefined;
  const label = isConstant ? operand.text : written;
  if (label !== undefined && feature.types.length > 0 && !feature.ranks.has(label)) {
    const [word, message] = [
      { at: operand.at, text: label },
      `'${label}' is not a type of ${feature.label}.`,
    ];
    context.report.unknown(word, message, () => feature.ranks.keys());
  } else if (isOrder && label === undefined && type.feature && type.feature !== feature) {
    context.report.error(operand.at, `Types of ${feature.label} and of ${type.feature.label} have no order.`);
  }
}
