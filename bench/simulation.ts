import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";

/** Seconds that a timed run takes on one core. */
const SECONDS = 6;
const ROUNDS = 3;

/** Makes the command print its peak memory, which covers all its threads. */
const PRINT_PEAK = `data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

/** Runs the built command, so that its start and that of its threads are timed too. */
function simulate(games, jobs) {
  const args = `dist/cli/tercet.js deck simulate agram --seed bench --json --games ${games} --jobs ${jobs}`;
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", PRINT_PEAK, ...args.split(" ")],
    {
      encoding: "utf8",
    },
  );
  if (status !== 0 || JSON.parse(stdout).games !== games) throw new Error(`The simulation failed: ${stderr}`);
  const peaks = [...stderr.matchAll(/^peak (\d+)$/gm)].map(([, kilobytes]) => kilobytes / 1024);
  return { seconds: (performance.now() - start) / 1000, megabytes: Math.max(...peaks), stdout };
}

const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

export async function benchSimulation() {
  if (availableParallelism() < 2) console.log("Simulation: this machine has one core, so two gain nothing.");
  const [few, more] = [5_000, 25_000].map((games) => simulate(games, 1).seconds);
  const games = Math.ceil((SECONDS * 2) / Math.max(more - few, 0.05)) * 10_000;
  const rounds = Array.from({ length: ROUNDS }, () => ({ one: simulate(games, 1), two: simulate(games, 2) }));
  if (rounds.some(({ one, two }) => one.stdout !== two.stdout))
    throw new Error("The result depends on --jobs.");
  const [one, two] = ["one", "two"].map((side) => median(rounds.map((round) => round[side].seconds)));
  // The shorter run must be long enough to start its second thread.
  const [short, long] = [games / 5, games * 2].map((count) => simulate(count, 2).megabytes);
  console.log(
    `Simulation: ${games} games of Agram take ${one.toFixed(2)} s on one core and ${two.toFixed(2)} s on two; ` +
      `${games / 5} peak at ${Math.round(short)} MB and ${games * 2} at ${Math.round(long)} MB`,
  );
  return [
    {
      name: "Simulating Agram: two cores against one",
      ratio: median(rounds.map((round) => round.one.seconds / round.two.seconds)),
      target: "at least 1.7",
    },
    { name: "Simulating Agram: peak memory at 10 times the games", ratio: long / short, target: "about 1" },
  ];
}
