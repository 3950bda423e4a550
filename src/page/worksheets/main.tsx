// The script of the page's Worksheets view. An element's name is all that it shares with the page's own script.
import { render } from "preact";
import { clock } from "../../browser-clock";
import { WorksheetsView } from "./view";

customElements.define(
  "tercet-worksheets",
  class extends HTMLElement {
    connectedCallback(): void {
      render(<WorksheetsView clock={clock} />, this);
    }

    disconnectedCallback(): void {
      render(null, this);
    }
  },
);
