const FRAME = 16;

/**
 * Puts a window's timers, `Date` and `performance.now` on a virtual clock, which it reads `offset` milliseconds
 * ahead. The result cancels its timers for good.
 */
export function installTimers(window, { timers }, offset = 0) {
  const pending = new Map();
  const opened = timers.now;
  let nextId = 1;
  let closed = false;

  // No delay is under 1 ms, so that a chain of timers cannot hold the clock still.
  const schedule =
    (repeats) =>
    (callback, delay, ...args) => {
      const id = nextId++;
      const wait = () => closed || pending.set(id, timers.setTimeout(fire, Math.max(1, delay || 0)));
      function fire() {
        if (repeats) wait();
        else pending.delete(id);
        callback(...args);
      }
      wait();
      return id;
    };
  const cancel = (id) => {
    timers.clearTimeout(pending.get(id));
    pending.delete(id);
  };
  const once = schedule(false);

  Object.assign(window, {
    setTimeout: once,
    setInterval: schedule(true),
    requestAnimationFrame: (callback) => once(() => callback(window.performance.now()), FRAME),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
    Date: class extends window.Date {
      constructor(...args) {
        super(...(args.length > 0 ? args : [timers.now + offset]));
      }
      static now() {
        return timers.now + offset;
      }
    },
  });
  window.performance.now = () => timers.now - opened + offset;
  return () => {
    closed = true;
    [...pending.keys()].forEach(cancel);
  };
}
