// The variants' claims as their rules state them, sharing no code with the engine.

function digits(card, base, count) {
  const found = [];
  for (let rest = card; found.length < count; rest = Math.floor(rest / base)) found.push(rest % base);
  return found;
}

const everyFeature = (cards, base, count, test) => {
  const features = cards.map((card) => digits(card, base, count));
  return features[0].every((_, i) => test(features.map((values) => values[i])));
};

const isSet = (cards) => everyFeature(cards, 3, 5, (values) => new Set(values).size !== 2);

const completion = (a, b) =>
  digits(a, 3, 4).reduce((card, x, i) => {
    const y = Math.floor(b / 3 ** i) % 3;
    return card + 3 ** i * (x === y ? x : 3 - x - y);
  }, 0);

/** Every way to split cards into pairs. */
const pairings = ([first, ...rest]) =>
  first === undefined
    ? [[]]
    : rest.flatMap((other) =>
        pairings(rest.filter((card) => card !== other)).map((pairs) => [[first, other], ...pairs]),
      );

const completions = (cards) => pairings(cards).map((pairs) => pairs.map(([a, b]) => completion(a, b)));

const isTwoPairs = (values) =>
  values.every((value) => values.filter((other) => other === value).length === 2);

export const DEFINITIONS = {
  set: isSet,
  ultra: (cards) => completions(cards).some(([one, other]) => one === other),
  ghost: (cards) => completions(cards).some(isSet),
  "4set": (cards) =>
    everyFeature(cards, 4, 4, (values) => [1, 4].includes(new Set(values).size) || isTwoPairs(values)),
};

export function combinations(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, i) =>
    combinations(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** The claims of a variant among a board's cards, and in a chain those of the last claim. */
export function plainClaims({ claim, chain }, board, last = []) {
  const links = last.length > 0 ? chain : 0;
  const all = combinations(board, claim.size - links).flatMap((some) =>
    combinations(last, links).map((more) => [...some, ...more]),
  );
  return all.filter(DEFINITIONS[claim.id]);
}
