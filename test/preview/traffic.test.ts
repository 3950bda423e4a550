import { Traffic } from "../../src/preview/host/traffic";
import { VirtualClock } from "../support/node/virtual-clock";

/** When idle comes, if it is asked for at 0 and something is pending during each of these spells. */
async function idleAt(spells, ...args) {
  const clock = new VirtualClock(0);
  const traffic = new Traffic(clock);
  for (const [from, to] of spells) clock.after(from, () => clock.after(to - from, traffic.begin()));
  await clock.run(traffic.idle(...args));
  return clock.now();
}

test("idle comes once nothing has been pending for the quiet time", async () => {
  expect(await idleAt([])).toBe(50);
  expect(await idleAt([[0, 133]])).toBe(183);
  expect(await idleAt([[40, 41]])).toBe(91);
  expect(await idleAt([[60, 70]])).toBe(50);
});

test("with no quiet time, idle still waits for what is pending", async () => {
  expect(await idleAt([[0, 7]], 0)).toBe(7);
});

test("idle comes when its patience ends, whatever is pending", async () => {
  expect(await idleAt([[0, 1000]], 50, 120)).toBe(120);
});
