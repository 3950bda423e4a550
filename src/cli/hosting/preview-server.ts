import { createServer } from "node:http";
import { listen, stop, type RunningServer } from "./listen";
import { builtFolder, officeJsFolder, readManifest } from "./package";
import { folder, manifestFile, pageRoutes, redirect, route, withIndex } from "./routes";

/** Serves the stand-in workbook, and on the same origin all that it loads into its pane, and the web page. */
export async function startPreview(root: string, port: number): Promise<RunningServer> {
  const manifest = readManifest(root);
  const server = createServer(
    route({
      "/manifest.xml": manifestFile(manifest),
      ...pageRoutes(builtFolder(root, "page"), manifest),
      "/addin/": withIndex(redirect("/play/"), folder(builtFolder(root, "addin"))),
      "/office-js/": folder(officeJsFolder(root)),
      "/": folder(builtFolder(root, "preview")),
    }),
  );
  return { url: `http://127.0.0.1:${await listen(server, "127.0.0.1", port)}/`, close: () => stop(server) };
}
