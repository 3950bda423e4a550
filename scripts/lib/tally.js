/** A step that is one check, by its exit code. */
function tallyStep(exitCode) {
  return exitCode === 0 ? { passed: 1, failed: 0 } : { passed: 0, failed: 1 };
}

/** A run of jest, by its exit code and its JSON report, which is missing if the build failed first. */
function tallyJest(exitCode, report) {
  if (!report) return { passed: 0, failed: 1 };
  const passed = report.numPassedTests;
  // A file that does not load has no failed test to count.
  const failed = report.numFailedTests + report.numRuntimeErrorTestSuites;
  return { passed, failed: exitCode !== 0 || passed === 0 ? Math.max(failed, 1) : failed };
}

function addTallies(tallies) {
  const sum = (key) => tallies.reduce((total, tally) => total + tally[key], 0);
  return { passed: sum("passed"), failed: sum("failed") };
}

module.exports = { addTallies, tallyJest, tallyStep };
