// Jest starts the longest files first, so that no core is left alone with one at the end. But on a fresh clone it
// has no timings and goes by size, and the slowest files are small.
const Sequencer = require("@jest/test-sequencer").default;

const SLOWEST = ["excel/whole-games.test.ts", "taskpane/access.test.ts", "excel/faults.test.ts"];

const isSlowest = ({ path }) => SLOWEST.some((file) => path.replaceAll("\\", "/").endsWith(`/test/${file}`));

module.exports = class SlowestFirst extends Sequencer {
  async sort(tests) {
    const sorted = await super.sort(tests);
    return [...sorted.filter(isSlowest), ...sorted.filter((test) => !isSlowest(test))];
  }
};
