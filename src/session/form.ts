// The New Game form, as typed.
import { GAMES } from "../games/catalogue";
import { type Field, FIELDS, type OptionName, type Options, USUAL_OPTIONS } from "../games/options";
import { dealDeck, type Kind } from "../games/play";
import { ALL_VARIANTS, variantOf } from "../games/variant-loader";
import type { StartEntry } from "../save/game";
import { Lazy, loadAll } from "../text/lazy";
import { fail, ok, type Result } from "../text/result";
import { type Clock, makeDay } from "./clock";

/** Numbers are text until they are checked. */
type Typed = { [Name in OptionName]: Options[Name] extends number ? string : Options[Name] };

export interface Form extends Typed {
  kind: Kind;
  /** How many of the seats are in use. The others stay, so that a name survives a smaller game. */
  players: number;
  seed: string;
  firstCards: string;
}

export const USUAL_FORM: Form = {
  ...USUAL_OPTIONS,
  target: String(USUAL_OPTIONS.target),
  kind: "classic",
  players: USUAL_OPTIONS.seats.length,
  seed: "",
  firstCards: "",
};

/** A name must fit a button, and a seed a row of the Scores sheet. */
export const LONGEST = { name: 20, seed: 500 };

export type Start = Pick<StartEntry, "kind" | "seed" | "deck" | "arranged" | "options">;

const PARSER = new Lazy(() => import(/* webpackChunkName: "parse" */ "./typed-deal"));

/** Fetches what `readForm` needs for this form. Undefined if nothing is lacking. */
export function loadFor(form: Form): Promise<unknown> | undefined {
  return loadAll([
    GAMES[form.kind].rules,
    ...(form.firstCards || form.seed.length > LONGEST.seed ? [PARSER] : []),
    ...(form.variant === "set" ? [] : [ALL_VARIANTS]),
  ]);
}

export function readForm(form: Form, clock: Pick<Clock, "wall" | "freshSeed">): Result<Start> {
  const { kind } = form;
  const variant = variantOf(form.variant);
  const first = PARSER.value?.parseCards(form.firstCards, variant.deck) ?? ok([]);
  if (!first.ok) return fail(`First cards: ${first.error}`);
  const typed = form.seed.trim();
  const fault = PARSER.value?.seedFault(typed, LONGEST.seed);
  if (fault) return fail(fault);
  const options: Partial<Options> = {};
  for (const name of GAMES[kind].options) {
    const value = readOption(name, form);
    if (!value.ok) return value;
    Object.assign(options, { [name]: value.value });
  }
  const today = options.which && makeDay(clock.wall());
  const seed = typed || (options.which === "today" && today) || clock.freshSeed();
  const deck = dealDeck(kind, variant, seed, first.value);
  if (!deck.ok) return deck;
  // Today's puzzle is today's, however it was asked for.
  const arranged = (typed !== "" && typed !== today) || first.value.length > 0;
  return ok({ kind, seed, deck: deck.value, arranged, options });
}

export function readOption(name: OptionName, form: Form): Result<unknown> {
  const field: Field = FIELDS[name];
  const typed = form[name];
  if (typeof typed !== "string")
    return ok(typed.slice(0, form.players).map((seat) => ({ ...seat, name: seat.name.trim() })));
  if (field.type !== "number") return ok(typed);
  const number = Number(typed);
  return Number.isInteger(number) && number >= field.least && number <= field.most
    ? ok(number)
    : fail(`${field.label} must be a whole number from ${field.least} to ${field.most}, not "${typed}".`);
}

/** The form for the next game: the same again, with a fresh deal. */
export function formAfter(
  { seats, target, ...choices }: { kind: Kind } & Partial<Options>,
  form: Form,
): Form {
  return {
    ...form,
    ...choices,
    players: seats?.length ?? form.players,
    seats: form.seats.map((seat, i) => seats?.[i] ?? seat),
    target: String(target ?? form.target),
    seed: "",
    firstCards: "",
  };
}
