import { fail, ok, type Result } from "../../text/result";
import { figure, LIMITS } from "../limits";
import { restOf, wordsIn } from "./text";
import { type Card, type Feature, intIn, type Player, type Value } from "./values";
import type { World } from "./world";

export { cardsNamed } from "./card-names";

export const TARGETS = ["int", "bool", "string", "player", "card", "type", "feature"] as const;

/** A type that `query` can read. */
export type Target = (typeof TARGETS)[number];

/** A value, and how many words it took. */
type Match<T = Value> = { value: T; length: number } | undefined;

const TRUTHS = ["yes", "y", "true", "no", "n", "false"];

/** A value for each target, or what to tell the person who typed the line. */
export function readAnswer(world: World, typed: string, targets: readonly Target[]): Result<Value[]> {
  if (targets.length === 0) return ok([]);
  if (typed.length > LIMITS.string)
    return fail(`An answer is limited to ${figure(LIMITS.string)} characters.`);
  world.meter.allocate(typed.length);
  const line = typed.normalize("NFC").trim();
  if (targets.length === 1 && targets[0] === "string") return ok([line]);

  const words = wordsIn(line);
  const refusal = (cause: string): Result<never> => fail(`${cause} Type ${wanted(world, targets)}.`);
  const values: Value[] = [];
  let at = 0;
  for (const [i, target] of targets.entries()) {
    if (at === words.length) return refusal(at === 0 ? "The answer is empty." : "The answer is too short.");
    const takesRest = target === "string" && i === targets.length - 1;
    const match = takesRest
      ? { value: restOf(line, at), length: words.length - at }
      : read(world, target, words, at);
    if (!match) return refusal(`'${words[at].slice(0, LIMITS.name)}' is not ${NOUNS[target]}.`);
    values.push(match.value);
    at += match.length;
  }
  return at < words.length ? refusal("The answer is too long.") : ok(values);
}

function read(world: World, target: Target, words: string[], at: number): Match {
  const one = (value: Value | undefined): Match => (value === undefined ? undefined : { value, length: 1 });
  const word = words[at];
  switch (target) {
    case "string":
      return one(word);
    case "int":
      return one(intIn(word));
    case "bool": {
      const index = TRUTHS.indexOf(word.toLowerCase());
      return one(index < 0 ? undefined : index < TRUTHS.length / 2);
    }
    case "player":
      return labelled(world, playersIn(world), words, at);
    case "feature":
      return labelled(world, world.features, words, at);
    case "type": {
      const types = world.features.flatMap((feature) => feature.types);
      const match = labelled(world, types, words, at);
      // Two features may share the label, so the type is tied to neither.
      return match && { value: { kind: "type", label: match.value.label }, length: match.length };
    }
    case "card":
      return spelledCard(world, words, at) ?? one(world.onShow.get(intIn(word) ?? -1));
  }
}

/** The choice whose label the words spell. The longest wins, and letter case only settles a tie. */
function labelled<T extends { label: string }>(
  world: World,
  choices: readonly T[],
  words: string[],
  at: number,
): Match<T> {
  world.meter.spend(choices.length);
  let best: Match<T>;
  for (const value of choices) {
    const parts = wordsIn(value.label);
    const [label, typed] = [parts.join(" "), words.slice(at, at + parts.length).join(" ")];
    if (label.toLowerCase() !== typed.toLowerCase()) continue;
    const lead = parts.length - (best?.length ?? 0);
    if (lead > 0 || (lead === 0 && label === typed)) best = { value, length: parts.length };
  }
  return best;
}

/** A card given by its types, in any order. */
function spelledCard(world: World, words: string[], start: number): Match<Card> {
  const left = new Set<Feature>(world.features);
  let [at, number] = [start, 0];
  while (left.size > 0) {
    const matches = [...left].map((feature) => labelled(world, feature.types, words, at));
    const match = matches.find((each) => each !== undefined);
    if (!match) return undefined;
    const feature = match.value.feature!;
    left.delete(feature);
    number += feature.ranks.get(match.value.label)! * feature.weight;
    at += match.length;
  }
  return at > start ? { value: world.cards[number], length: at - start } : undefined;
}

function playersIn(world: World): Player[] {
  return (world.playerList.items as (Player | null)[]).filter((player) => player !== null);
}

const NOUNS: Record<Target, string> = {
  int: "a whole number",
  bool: "yes or no",
  string: "a word",
  player: "a player",
  card: "a card",
  type: "a type",
  feature: "a feature",
};

function wanted(world: World, targets: readonly Target[]): string {
  const players = playersIn(world).map((player) => player.label);
  const hints: Partial<Record<Target, string>> = {
    player: players.length > 0 && players.length <= 10 ? ` (${players.join(" or ")})` : "",
    card: " (its index or its types)",
  };
  return targets.map((target) => NOUNS[target] + (hints[target] ?? "")).join(", then ");
}
