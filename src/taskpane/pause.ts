/** How long to work before the page gets to draw and to answer clicks. */
const SLICE = 12;

/** Gives a function to await often during long work. It yields to the page once a slice of time is spent. */
export function makePause(): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    if (performance.now() - since < SLICE) return undefined;
    return new Promise((resume) => setTimeout(resume)).then(() => void (since = performance.now()));
  };
}
