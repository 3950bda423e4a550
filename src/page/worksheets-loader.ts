import { type FunctionComponent, h } from "preact";
import { onDemand } from "../taskpane/on-demand";

/** The script defines this element. */
const View: FunctionComponent = () => h("tercet-worksheets", null);

/** Playing needs none of the worksheets' script, so that is a bundle of its own, made from `worksheets/`. */
export const Worksheets = onDemand<object>(
  () =>
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = "worksheets/worksheets.js";
      script.onload = () => resolve({ default: View });
      script.onerror = reject;
      document.head.append(script);
    }),
);
