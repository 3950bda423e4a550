import { Bench } from "tinybench";
import { check } from "../src/deck";

const HEADING = `featureList = [Rank, Suit];
Rank.typeList = [2, 3, Jack, Ace];
Suit.typeList = [Clubs, Hearts];
main() {
  playerList = [A, B];
  pile Center;
  print(score0(A, deck[0]));
}
`;

/** A program of about `lines` lines. Each function's result rests on the next one's, so it must be inferred. */
function programOf(lines: number): string {
  const count = Math.floor(lines / 10) - 1;
  const functions = Array.from(
    { length: count },
    (_, i) => `score${i}(player who, card played) {
  int points = count(who.hand) * ${i};
  for feature feat in featureList {
    if played.feat.type == Center[0].feat.type or played.Rank.type > Jack {
      who.hand add played;
      print("Points:", points + 1);
    }
  }
  return score${i + 1}(who, played);
}
`,
  );
  return `${HEADING}${functions.join("")}score${count}(player who, card played) { return 0; }\n`;
}

/** How much longer ten times as many lines take to check. Linear growth gives 10, and quadratic growth 100. */
export async function benchDeck(): Promise<{ name: string; ratio: number; target: string }[]> {
  const bench = new Bench({ time: 1500, iterations: 10, warmupTime: 500, warmupIterations: 3, throws: true });
  for (const lines of [1_000, 10_000]) {
    const source = programOf(lines);
    bench.add(`${lines} lines`, () => {
      if (!check(source).program) throw new Error("The program to be timed has an error.");
    });
  }
  const [small, large] = (await bench.run()).map(({ result }) =>
    "latency" in result ? result.latency.mean : NaN,
  );
  return [{ name: "Checking Deck: 10,000 lines over 1,000", ratio: large / small, target: "at most 15" }];
}
