/** True if a page or a frame, or its `main`, has to be scrolled sideways. */
export const isTooWide = (frame) =>
  frame.evaluate(() =>
    [document.querySelector("main"), document.documentElement].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  );
