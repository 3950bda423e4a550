import { Bridge } from "../host/bridge";
import type { Connection } from "../host/connection";

const OFFICE_CDN = /https:\/\/appsforoffice\.microsoft\.com\/lib\/1(\.1)?\/hosted\//;

/** One running copy of the add-in, in a frame. As with a shared runtime, hiding the frame does not stop it. */
export class Runtime {
  readonly frame = document.createElement("iframe");
  readonly bridge: Bridge;
  private running = false;

  constructor(
    readonly connection: Connection,
    private readonly page: string,
    title: string,
  ) {
    this.bridge = new Bridge(connection);
    this.frame.title = title;
    Object.assign(this.frame, { externalFor: (frame: Window) => this.bridge.externalFor(frame) });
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
      .replace(OFFICE_CDN, new URL("office-js/", document.baseURI).href)
      .replace("<head>", `<head>${preamble}`);
    await Promise.all([loaded, this.bridge.started]);
    end();
  }
}
