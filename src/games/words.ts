// The one place where outcomes become English.
import { type Card, type Deck, type Feature, valueOf } from "../cards/card";
import { type Face, NAMES } from "../cards/names";
import { makeWords } from "../cards/notation";
import { failingFeatures } from "../cards/set";
import type { Command, View } from "./game";
import type { Outcome, OutcomeKind } from "./outcome";
import type { Play } from "./play";

/** The face in use, the names of its colours, and whose cards are named. */
export interface CardNames {
  face: Face;
  colours: readonly string[];
  /** The plain deck, if absent. */
  deck?: Deck;
}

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

interface Context extends Required<Pick<Outcome, "cards" | "count" | "text">> {
  /** The name of the outcome's seat, or empty. */
  who: string;
  seat?: number;
  view: View;
  names: CardNames;
  time: string;
}

const NUMBERS = ["No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];

const spelt = (count: number): string => NUMBERS[count] ?? String(count);

const SENTENCES: Record<OutcomeKind, string | ((context: Context) => string)> = {
  pickThree: "Click three cards that make a set.",
  pickAndCall: "See a set? Click its three cards and press your Player button.",
  cardThenPlayer: "See a set? For each of its cards, click the card and then your Player button.",
  yourTurn: "Your turn: click three cards that make a set, or press No Set.",
  findAll: ({ count }) => `These cards hold ${spelt(count).toLowerCase()} sets. Find them all.`,
  whoseSet: "Whose set? Press your Player button.",
  confirmNewGame: "Start a new game? Press New Game again, or Yes in the pane.",
  confirmAsk: "Show a set? Press Ask again, or Yes in the pane.",
  confirmGiveUp: "Give up and see the rest? Press Give Up again, or Yes in the pane.",

  picked: ({ count, who, view }) => {
    const toGo = view.variant.claim.size - count;
    if (who) return `${who} has called a set. ${spelt(toGo)} ${toGo === 1 ? "card" : "cards"} to go.`;
    return `${spelt(count)} ${count === 1 ? "card is" : "cards are"} picked.`;
  },
  called: ({ who }) => `${who} calls a set. Its cards are marked.`,
  set: "Set!",
  miss: ({ cards, names }) => `Not a set. ${whyNot(cards, names)}`,
  pointWon: ({ who }) => (who ? `+1 for ${who}.` : "+1."),
  pointLost: ({ who }) => `−1 for ${who}.`,
  cleared: "Cleared.",
  dealt: ({ count, view }) =>
    `${spelt(count)} ${count === view.board.length ? "new" : "more"} cards are dealt.`,
  asked: ({ cards, names }) => `A set is marked: ${cards.map((card) => nameOf(card, names)).join(", ")}.`,
  noSet: "There is no set on the board.",
  noSetWas: "There was no set.",
  hinted: ({ cards, names }) => `Hint ${cards.length} of 3: ${nameOf(cards[cards.length - 1], names)}.`,
  secondsAdded: ({ count }) => `${count} seconds are added.`,
  undone: "The last claim is taken back.",
  paused: "The game is paused. Press Resume to go on.",
  overlooked: "Wrong: there is a set.",
  computerTook: "The computer takes the marked set.",
  computerPassed: "The computer sees nothing. Your turn.",
  computerFoundNone: "The computer finds no set.",
  reshuffled: "The discards are shuffled back.",
  foundBefore: "You have found that set already.",
  setsToGo: ({ count }) => `${spelt(count)} to go.`,
  winner: ({ view }) => `Game over. ${result(view)}`,
  finished: ({ view, time }) => `Game over: ${view.finds.length} sets in ${time}.`,
  solved: ({ time }) => `Game over: you found them all in ${time}.`,
  gaveUp: ({ count }) =>
    `Game over. The pane shows the ${count === 1 ? "set" : `${count} sets`} that you did not find.`,

  gameOver: "Press New Game to play again.",
  claimOpen: ({ who }) => `${who} has called a set. Wait until that claim ends.`,
  fourthCard: "Three cards are picked already. Whose set? Press your Player button, or unpick a card.",
  alreadyPicked: "That card is picked already. Pick another, or press Clear.",
  noCard: "There is no card under the cursor. Click a card first.",
  block: "A block of cells is selected. Click one card at a time.",
  deckEmpty: "The deck is empty, and a set is still showing.",
  emptySeat: ({ seat = 0 }) => `This game has no Player ${seat + 1}.`,
  computerSeat: ({ who }) => `${who} is played by the computer.`,
  noSuchCommand: "This game does not have that command.",
  nothingToUndo: "There is no claim to take back.",
  hintSpent: "All three cards of a set are marked already.",
  pressNext: "Press Next to go on.",
  nothingNext: "It is your turn: click three cards, or press No Set.",

  text: ({ text }) => text,

  player: ({ who }) => `Player: ${who.replace(/^Player (?=\d$)/, "") || "any"}`,
  cardsLeft: ({ count }) => `Cards: ${count}`,
  misses: ({ count }) => `Misses: ${count}`,
  target: ({ count }) => `First to ${count}`,
  hints: ({ count }) => `Hints: ${count}`,
  setsLeft: ({ count }) => `To find: ${count}`,
};

const QUESTIONS = { newGame: "confirmNewGame", ask: "confirmAsk", giveUp: "confirmGiveUp" } as const;

export function say(outcome: Outcome, view: View, names: CardNames, elapsed = 0): string {
  const { kind, seat, cards = [], count = 0, text = "" } = outcome;
  const sentence = SENTENCES[kind];
  if (typeof sentence === "string") return sentence;
  const who = seat === undefined ? "" : (view.seats[seat]?.name ?? "");
  return sentence({
    who,
    seat,
    cards,
    count,
    text,
    view,
    names,
    time: makeTime(elapsed + (view.penalty ?? 0)),
  });
}

export function messageOf({ message, question, elapsed }: Play, view: View, names: CardNames): string {
  const outcomes: Outcome[] = question ? [{ kind: QUESTIONS[question] }] : message;
  return outcomes.map((outcome) => say(outcome, view, names, elapsed)).join(" ");
}

export const nameOf = (card: Card, { face, colours, deck }: CardNames): string =>
  makeWords(card, face, colours, deck);

/** `4:05`, or `1:04:05` from an hour up. */
export function makeTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (count: number): string => String(Math.floor(count) % 60).padStart(2, "0");
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

export function featureName(feature: Feature, face: Face): string {
  const [symbol, style] = face === "letters" ? ["letter", "font"] : ["shape", "shading"];
  return { symbol, style, count: "number", colour: "colour" }[feature];
}

/** Names one feature that fails, as in "Two are green and one is red." */
export function whyNot(cards: readonly Card[], { face, colours }: CardNames): string {
  const feature = failingFeatures(cards).pop();
  if (!feature) return "";
  const [a, b, c] = cards.map((card) => valueOf(card, feature));
  const pair = a === b || a === c ? a : b;
  const [two, one] = [pair, a + b + c - 2 * pair].map(
    (value) => ({ ...NAMES[face], colour: colours })[feature][value],
  );
  if (feature === "colour" || feature === "style") return `Two are ${two} and one is ${one}.`;
  if (feature === "count")
    return `Two have ${two} ${featureName("symbol", face)}${pair ? "s" : ""} and one has ${one}.`;
  return face === "letters"
    ? `Two have the letter ${two} and one has ${one}.`
    : `Two have ${two}s and one has ${one}s.`;
}

function result(view: View): string {
  const seats = view.seats.filter(({ vacant }) => !vacant);
  const most = Math.max(...seats.map((seat) => seat.points));
  const points = `${most} ${Math.abs(most) === 1 ? "point" : "points"}`;
  const names = seats.filter((seat) => seat.points === most).map((seat) => seat.name);
  if (seats.length === 1) return `${names[0]} ends with ${points}.`;
  if (names.length === 1) return `${names[0]} won with ${points}.`;
  return `It is a tie: ${names.slice(0, -1).join(", ")} and ${names[names.length - 1]} have ${points} each.`;
}
