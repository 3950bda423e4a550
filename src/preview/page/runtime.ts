import { Bridge } from "../host/bridge";
import type { Connection } from "../host/connection";
import { lacksOfficeJs, OFFICE_CDN } from "./office-js";
import { countScripts } from "./script-traffic";

/** One running copy of the add-in, in a frame. As with a shared runtime, hiding the frame does not stop it. */
export class Runtime {
  readonly frame = document.createElement("iframe");
  readonly bridge: Bridge;
  readonly hasOfficeJs = !lacksOfficeJs(location.search);
  private running = false;

  constructor(
    readonly connection: Connection,
    private readonly page: string,
    title: string,
  ) {
    this.bridge = new Bridge(connection);
    this.frame.title = title;
    const externalFor = (frame: Window): object => {
      countScripts(frame, connection.traffic);
      return this.bridge.externalFor(frame);
    };
    Object.assign(this.frame, { externalFor });
  }

  /** Loads the add-in's own page. Only the address of office.js differs, so that nothing leaves the machine. */
  async start(): Promise<void> {
    if (this.running) return;
    this.running = true;
    const end = this.connection.traffic.begin();
    const html = await (await fetch(this.page)).text();
    if (!OFFICE_CDN.test(html)) throw new Error("The add-in's page does not load office.js from Microsoft.");
    const loaded = new Promise((resolve) => this.frame.addEventListener("load", resolve));
    const preamble = `<base href="${this.page}"><script>window.external = frameElement.externalFor(window)</script>`;
    this.frame.srcdoc = html
      .replace(OFFICE_CDN, new URL(this.hasOfficeJs ? "office-js/" : "missing/", document.baseURI).href)
      .replace("<head>", `<head>${preamble}`);
    await Promise.all([loaded, this.hasOfficeJs && this.bridge.started]);
    end();
  }
}
