// Where outcomes become English. What the plain 1994 game never says is in solo-words.ts and variant-words.ts.
import type { Card } from "../cards/card";
import { failingFeatures } from "../cards/set";
import { listOf } from "../text/list";
import { SOLO_WORDS } from "./catalogue";
import type { Command, View } from "./game";
import type { Outcome, OutcomeKind } from "./outcome";
import { capital, type CardNames, divisions, nameOf, type Sentences, spelt, termsOf } from "./phrases";
import type { Play } from "./play";
import type { SoloKind } from "./solo-words";
import { withVariants } from "./variant-loader";

export { type CardNames, featureName, nameOf } from "./phrases";

const VARIANT_WORDS = withVariants(() => import(/* webpackChunkName: "variants" */ "./variant-words"));

export const COMMAND_NAMES: Record<Command | "newGame", string> = {
  newGame: "New Game",
  clear: "Clear",
  ask: "Ask",
  deal3: "Deal 3",
  hint: "Hint",
  undo: "Undo",
  pause: "Pause",
  resume: "Resume",
  noSet: "No Set",
  next: "Next",
  giveUp: "Give Up",
};

const SENTENCES: Sentences<Exclude<OutcomeKind, SoloKind>> = {
  pickThree: ({ size, aNoun }) => `Click ${size} cards that make ${aNoun}.`,
  pickAndCall: ({ size, aNoun }) => `See ${aNoun}? Click its ${size} cards and press your Player button.`,
  cardThenPlayer: ({ aNoun }) =>
    `See ${aNoun}? For each of its cards, click the card and then your Player button.`,
  whoseSet: ({ noun }) => `Whose ${noun}? Press your Player button.`,
  confirmNewGame: "Start a new game? Press New Game again, or Yes in the pane.",
  confirmAsk: ({ aNoun }) => `Show ${aNoun}? Press Ask again, or Yes in the pane.`,

  picked: ({ count, who, view, aNoun }) => {
    const toGo = view.variant.claim.size - count;
    if (who)
      return `${who} has called ${aNoun}. ${capital(spelt(toGo))} ${toGo === 1 ? "card" : "cards"} to go.`;
    return `${capital(spelt(count))} ${count === 1 ? "card is" : "cards are"} picked.`;
  },
  called: ({ who, aNoun }) => `${who} calls ${aNoun}. Its cards are marked.`,
  set: ({ noun }) => `${capital(noun)}!`,
  miss: ({ cards, names, aNoun }) => `Not ${aNoun}. ${whyNot(cards, names)}`,
  pointWon: ({ who }) => (who ? `+1 for ${who}.` : "+1."),
  pointLost: ({ who }) => `−1 for ${who}.`,
  cleared: "Cleared.",
  dealt: ({ count, view }) =>
    `${capital(spelt(count))} ${count === view.board.length ? "new" : "more"} ${count === 1 ? "card is" : "cards are"} dealt.`,
  asked: ({ cards, names, aNoun }) =>
    `${capital(aNoun)} is marked: ${cards.map((card) => nameOf(card, names)).join(", ")}.`,
  noSet: ({ noun }) => `There is no ${noun} on the board.`,
  winner: ({ view }) => `Game over. ${result(view)}`,

  gameOver: "Press New Game to play again.",
  claimOpen: ({ who, aNoun }) => `${who} has called ${aNoun}. Wait until that claim ends.`,
  fourthCard: ({ size, noun }) =>
    `${capital(size)} cards are picked already. Whose ${noun}? Press your Player button, or unpick a card.`,
  alreadyPicked: "That card is picked already. Pick another, or press Clear.",
  noCard: "There is no card under the cursor. Click a card first.",
  block: "A block of cells is selected. Click one card at a time.",
  deckEmpty: ({ aNoun }) => `The deck is empty, and ${aNoun} is still showing.`,
  emptySeat: ({ seat = 0 }) => `This game has no Player ${seat + 1}.`,
  computerSeat: ({ who }) => `${who} is played by the computer.`,
  noSuchCommand: "This game does not have that command.",

  text: ({ text }) => text,

  player: ({ who }) => `Player: ${who.replace(/^Player (?=\d$)/, "") || "any"}`,
  cardsLeft: ({ count }) => `Cards: ${count}`,
};

const QUESTIONS = { newGame: "confirmNewGame", ask: "confirmAsk", giveUp: "confirmGiveUp" } as const;

export function say(outcome: Outcome, view: View, names: CardNames, elapsed = 0): string {
  const { kind, seat, cards = [], count = 0, text = "" } = outcome;
  const { variant } = view;
  const sentence =
    SENTENCES[kind as keyof typeof SENTENCES] ?? SOLO_WORDS.get().SOLO_SENTENCES[kind as SoloKind];
  if (typeof sentence === "string") return sentence;
  const context = {
    who: seat === undefined ? "" : (view.seats[seat]?.name ?? ""),
    seat,
    cards,
    count,
    text,
    view,
    names: { ...names, deck: variant.deck },
    elapsed,
    ...termsOf(variant),
  };
  const usual = sentence(context);
  return variant.id === "set" ? usual : VARIANT_WORDS.get().reword(kind, context, usual);
}

export function messageOf({ message, question, elapsed }: Play, view: View, names: CardNames): string {
  const outcomes: Outcome[] = question ? [{ kind: QUESTIONS[question] }] : message;
  return outcomes.map((outcome) => say(outcome, view, names, elapsed)).join(" ");
}

/** Explains every feature that keeps the cards from being a claim of their deck. Empty if none does. */
export function whyNot(cards: readonly Card[], names: CardNames): string {
  const isPlain = cards.length === 3 && names.deck?.id !== "mega";
  return isPlain ? divisions(cards, failingFeatures(cards), names) : VARIANT_WORDS.get().whyNot(cards, names);
}

function result(view: View): string {
  const seats = view.seats.filter(({ vacant }) => !vacant);
  const most = Math.max(...seats.map((seat) => seat.points));
  const points = `${most} ${Math.abs(most) === 1 ? "point" : "points"}`;
  const names = seats.filter((seat) => seat.points === most).map((seat) => seat.name);
  if (seats.length === 1) return `${names[0]} ends with ${points}.`;
  if (names.length === 1) return `${names[0]} won with ${points}.`;
  return `It is a tie: ${listOf(names)} have ${points} each.`;
}
