import { createServer } from "node:http";
import { listen, stop, type RunningServer } from "./listen";
import { builtFolder, officeJsFolder, readManifest } from "./package";
import { folder, manifestFile, route } from "./routes";

/** Serves the stand-in workbook, and on the same origin all that it loads into its pane. */
export async function startPreview(root: string, port: number): Promise<RunningServer> {
  const server = createServer(
    route({
      "/manifest.xml": manifestFile(readManifest(root)),
      "/addin/": folder(builtFolder(root, "addin")),
      "/office-js/": folder(officeJsFolder(root)),
      "/": folder(builtFolder(root, "preview")),
    }),
  );
  return { url: `http://127.0.0.1:${await listen(server, "127.0.0.1", port)}/`, close: () => stop(server) };
}
