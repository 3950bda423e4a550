import { cpus } from "node:os";
import { benchAddIn } from "./add-in";
import { benchDeck } from "./deck";
import { benchSets } from "./sets";
import { benchSolver } from "./solver";

async function main() {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  const rows = [];
  for (const bench of [benchSets, benchSolver, benchDeck, benchAddIn]) rows.push(...(await bench()));
  console.table(
    Object.fromEntries(
      rows.map(({ name, ratio, target }) => [name, { ratio: Number(ratio.toFixed(2)), target }]),
    ),
  );
}

void main();
