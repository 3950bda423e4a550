import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A seeded stream of draws: each call gives a whole number from 0 to `below` − 1. */
export type Random = (below: number) => number;

/**
 * The stream for a seed, which is any text. Users share seeds, so the same text must give the same draws
 * on every machine and in every release; tests pin them.
 */
export function randomFrom(seed: string): Random {
  const text = seed.normalize("NFC");
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(text, lane)));
  return (below) => uniformInt(generator, 0, below - 1);
}

/** 32 bits of the generator's 128. Each step multiplies and folds, so near seeds end far apart. */
function hash(text: string, lane: number): number {
  const stir = (bits: number): number => {
    const product = Math.imul(bits, 0x9e3779b1);
    return product ^ (product >>> 15);
  };
  let bits = stir(stir(lane));
  for (let i = 0; i < text.length; i++) bits = stir(stir(bits + lane) ^ text.charCodeAt(i));
  return stir(stir(bits + text.length));
}

/** The items in a uniformly random order. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = random(i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
