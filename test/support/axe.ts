import { readFileSync } from "node:fs";

const SOURCE = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");

/** What axe-core finds wrong in a page or a frame, each as its rule and the first element that breaks it. */
export async function violationsIn(frame) {
  if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(SOURCE);
  return frame.evaluate(async () => {
    const { violations } = await window.axe.run({ iframes: false, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
}
