// What only variants have to say.
import { type Card, PLAIN_DECK } from "../cards/card";
import { FOUR_RULE, GHOST_RULE, MEGA_RULE, ULTRA_RULE } from "../cards/claims";
import { listOf } from "../text/list";
import type { OutcomeKind } from "./outcome";
import { capital, type CardNames, type Context, divisions, featureName, nameOf, spelt } from "./phrases";

const named = (cards: readonly Card[], names: CardNames): string =>
  listOf(cards.map((card) => nameOf(card, names)));

const completing = (pairs: readonly Card[][] = []): Card[] => pairs.map((pair) => pair[2]);

/** Why cards are no claim, where they are not three of the 81. Their number and their deck tell the rule. */
export function whyNot(cards: readonly Card[], names: CardNames): string {
  const { deck = PLAIN_DECK, face } = names;
  if (deck.values === 4) return divisions(cards, FOUR_RULE.failing(cards), names);
  if (cards.length === MEGA_RULE.size) return divisions(cards, MEGA_RULE.failing(cards), names);
  const rule = cards.length === ULTRA_RULE.size ? ULTRA_RULE : GHOST_RULE;
  const [failing, wanted] = [rule.failing(cards), completing(rule.pairs?.(cards))];
  if (failing.length === 0) return "";
  if (rule === GHOST_RULE)
    return `Paired in order, their ghosts are no set. ${divisions(wanted, failing, names)}`;
  const features = listOf(failing.map((feature) => featureName(feature, face)).reverse());
  return `At best the pairs need ${named(wanted, names)}, which differ in ${features}.`;
}

function completion({ cards, names, view }: Context): string {
  const wanted = [...new Set(completing(view.variant.claim.pairs?.(cards)))];
  if (wanted.length > 1) return `The ghosts that complete its pairs are ${named(wanted, names)}.`;
  return `Each pair is completed by ${named(wanted, names)}.`;
}

/** A variant's own sentence for an outcome, where the usual one would be untrue or would say too little. */
export function reword(kind: OutcomeKind, context: Context, usual: string): string {
  const { cards, names, view, noun, aNoun } = context;
  const { claim, chain, faceDown } = view.variant;
  if (kind === "set" && claim.pairs) return `${usual} ${completion(context)}`;
  // The last card to be picked is turned back before the sheet has shown it.
  if (kind === "miss" && faceDown) return usual.replace(".", `: ${named(cards, names)}.`);
  if (!chain || view.finds.length === 0) return usual;
  const link = `exactly ${spelt(chain)} ${chain === 1 ? "card" : "cards"} of the last ${noun}`;
  switch (kind) {
    case "miss":
      return claim.failing(cards).length > 0
        ? usual
        : `${capital(aNoun)}, but it breaks the chain: it must use ${link}.`;
    case "noSet":
      return `There is no ${noun} that uses ${link}.`;
    case "noSetWas":
      return `No ${noun} continued the chain.`;
    case "computerFoundNone":
      return `The computer finds no ${noun} that continues the chain.`;
    case "pickThree":
    case "yourTurn":
      return `${usual} Use ${link}.`;
    default:
      return usual;
  }
}
