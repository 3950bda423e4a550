import { UserError, type Terminal } from "../terminal";
import { startAddIn } from "./addin-server";
import { desktopAdvice, previewAdvice, siteAdvice, WEB_REMOVAL, webAdvice } from "./advice";
import type { Computer } from "./computer";
import type { RunningServer } from "./listen";
import { addInId, DEFAULT_PORT } from "./manifest";
import { readManifest } from "./package";
import { startPreview } from "./preview-server";
import { parseSiteUrl, writeSite } from "./site";

/** Fixed, because the browser keeps the preview's workbook under its address. */
export const PREVIEW_PORT = 3001;

export interface ServerOptions {
  port?: number;
  open?: boolean;
}

export async function start(computer: Computer, terminal: Terminal, options: ServerOptions): Promise<void> {
  if (await computer.excel?.isInstalled()) return serve(computer, terminal, options);
  terminal.out("Desktop Excel was not found on this computer.\n");
  return preview(computer, terminal, options);
}

export async function serve(computer: Computer, terminal: Terminal, options: ServerOptions): Promise<void> {
  terminal.out("Excel needs HTTPS. Your system may ask you to trust a certificate for localhost.\n");
  const certificate = await computer.certificate((text) => terminal.err(text));
  const server = await startAddIn(computer.root, options.port ?? DEFAULT_PORT, certificate);
  terminal.out(`\nTercet is served at ${server.url} and works only while this command runs.\n`);
  try {
    const { excel } = computer;
    if (excel && (await excel.isInstalled()))
      terminal.out(desktopAdvice(await excel.register(server.manifest)));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // The server is still of use: for the web, or for a manifest that the user puts in place by hand.
    terminal.err(`\nTercet is not registered with desktop Excel. ${error.message}\n`);
  }
  terminal.out(webAdvice(server.url));
  await runUntilStopped(computer, terminal, server);
}

export async function preview(computer: Computer, terminal: Terminal, options: ServerOptions): Promise<void> {
  const server = await startPreview(computer.root, options.port ?? PREVIEW_PORT);
  terminal.out(previewAdvice(server.url));
  if (options.open) {
    await computer.openBrowser(server.url).catch(() => terminal.err(`Open ${server.url} in your browser.\n`));
  }
  await runUntilStopped(computer, terminal, server);
}

export async function uninstall({ root, excel }: Computer, terminal: Terminal): Promise<void> {
  const removed = await excel?.unregister(addInId(readManifest(root)));
  terminal.out(
    removed
      ? "Tercet is no longer registered with Excel. Restart Excel to see it gone. Your workbooks are unchanged.\n"
      : "Tercet is not registered with desktop Excel, so there was nothing to remove.\n",
  );
  terminal.out(WEB_REMOVAL);
}

export async function site(
  { root }: Computer,
  terminal: Terminal,
  options: { url: string; out: string },
): Promise<void> {
  const url = parseSiteUrl(options.url);
  await writeSite(root, url, options.out);
  terminal.out(siteAdvice(url, options.out));
}

async function runUntilStopped(computer: Computer, terminal: Terminal, server: RunningServer): Promise<void> {
  terminal.out("\nPress Ctrl+C to stop.\n");
  await computer.interrupted().finally(() => server.close());
}
