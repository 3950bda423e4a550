import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";

/** About how long a run takes on one core. Each thread spends most of a second on loading and compiling. */
const SECONDS = 25;
const ROUNDS = 2;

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

export async function benchSimulation() {
  if (availableParallelism() < 2) console.log("Simulation: this machine has one core, so two gain nothing.");
  const [few, more] = [15_000, 45_000].map((games) => simulate(games, 1).seconds);
  const games = Math.ceil((SECONDS * 3) / Math.max(more - few, more / 4)) * 10_000;
  const rounds = Array.from({ length: ROUNDS }, () => [simulate(games, 1), simulate(games, 2)]);
  if (rounds.some(([one, two]) => one.stdout !== two.stdout))
    throw new Error("The result depends on --jobs.");
  // Other work on the machine only ever slows a run, so the best is the truest.
  const [one, two] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side].seconds)));
  const [short, long] = [
    simulate(games / 10, 2).megabytes,
    Math.max(...rounds.map(([, two]) => two.megabytes)),
  ];
  console.log(
    `Simulation: ${games} games of Agram take ${one.toFixed(2)} s on one core and ${two.toFixed(2)} s on two. ` +
      `They peak at ${Math.round(long)} MB, and a tenth of them at ${Math.round(short)} MB.`,
  );
  return [
    { name: "Simulating Agram: two cores against one", ratio: one / two, target: "at least 1.7" },
    { name: "Simulating Agram: peak memory at 10 times the games", ratio: long / short, target: "about 1" },
  ];
}
