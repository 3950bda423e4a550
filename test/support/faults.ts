/** The nth batch from now fails after `done` of its actions, and no batch after it gets through. */
export function cutOffAt({ batches, faults }, nth, done) {
  const failing = batches.length + nth;
  const arm = () => {
    const next = batches.length + 1;
    faults.failAll = next < failing ? undefined : next === failing ? done : 0;
  };
  batches.push = (record) => {
    const length = Array.prototype.push.call(batches, record);
    arm();
    return length;
  };
  arm();
}
