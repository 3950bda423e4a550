import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DOMParser } from "@xmldom/xmldom";
import { parseSiteUrl } from "../../../src/cli/hosting/site";
import { fakePackage, filesIn, folderWith, MANIFEST, tercet } from "./support/fakes";

const URL = "https://example.org/tercet/";
const site = (out, { url = URL, root = fakePackage() } = {}) =>
  tercet(["site", "--url", url, "--out", out], { root });

test.each([
  ["https://example.org", "https://example.org/"],
  ["https://example.org/tercet", URL],
  ["HTTPS://Example.org:443/tercet//", URL],
  ["https://example.org:8443/year 7/v1.2", "https://example.org:8443/year%207/v1.2/"],
])("%s is the folder %s", (text, url) => {
  expect(parseSiteUrl(text)).toBe(url);
});

test.each([
  ["http://example.org/tercet", "needs HTTPS"],
  ["example.org/tercet", "needs HTTPS"],
  ["https:///tercet", "and a host"],
  ["https://exa mple.org", "not a valid address"],
  ["https://me:secret@example.org", "password"],
  ["https://example.org/?page=2", '"?" or "#"'],
  ["https://example.org/#top", '"?" or "#"'],
  ["https://example.org/tercet/taskpane.html", "not a file's"],
])("%s is refused, and nothing is written", async (url, cause) => {
  const parent = folderWith();
  expect(await site(join(parent, "site"), { url })).toMatchObject({
    failed: true,
    err: expect.stringContaining(cause),
  });
  expect(readdirSync(parent)).toEqual([]);
});

test("the site is the page, the add-in and a manifest for its address, without office.js or the preview", async () => {
  const out = join(folderWith(), "new", "folder");
  await site(out);
  expect(filesIn(out)).toEqual({
    ".tercet-site": expect.any(String),
    "assets/tercet-16.png": "icon",
    "functions.json": "{}",
    "index.html": "page",
    "manifest.xml": MANIFEST.replaceAll("https://localhost:3000/", URL),
    "taskpane.html": "pane",
  });
});

test("the command says which headers the host must send", async () => {
  expect((await site(folderWith())).out).toMatch(/functions\.json:\s+Access-Control-Allow-Origin: \*/);
});

test("an address with & or $ in it reaches Excel as it was typed", async () => {
  const [out, url] = [folderWith(), "https://example.org/maths&amp;games/$&$'/"];
  await site(out, { url });
  const manifest = new DOMParser().parseFromString(filesIn(out)["manifest.xml"], "text/xml");
  expect(manifest.getElementsByTagName("SourceLocation")[0].getAttribute("DefaultValue")).toBe(
    `${url}taskpane.html`,
  );
});

test("a site can be updated and moved, and the user's files in it stay", async () => {
  const [out, root] = [folderWith({ CNAME: "mine", "assets/logo.png": "mine too" }), fakePackage()];
  await site(out, { root });
  writeFileSync(join(root, "dist/addin/taskpane.html"), "newer pane");
  await site(out, { root, url: "https://example.net" });
  expect(filesIn(out)).toMatchObject({
    CNAME: "mine",
    "assets/logo.png": "mine too",
    "taskpane.html": "newer pane",
    "manifest.xml": expect.stringContaining("https://example.net/taskpane.html"),
  });
});

test.each([
  [{ "taskpane.html": "mine" }, "taskpane.html is in the way"],
  [{ "index.html": "mine" }, "index.html is in the way"],
  [{ "manifest.xml": MANIFEST }, "manifest.xml is in the way"],
  [{ "functions.json/notes.txt": "mine" }, "it is a folder"],
])("nothing is written if something of the user's is in the way: %#", async (files, cause) => {
  const out = folderWith(files);
  expect(await site(out)).toMatchObject({ failed: true, err: expect.stringContaining(cause) });
  expect(filesIn(out)).toEqual(files);
});

test("a file of the site that the user has edited is not overwritten", async () => {
  const out = folderWith();
  await site(out);
  writeFileSync(join(out, "manifest.xml"), "edited");
  expect((await site(out)).failed).toBe(true);
  expect(filesIn(out)["manifest.xml"]).toBe("edited");
});

test("--out must be a folder", async () => {
  const parent = folderWith({ file: "mine" });
  expect((await site(join(parent, "file"))).err).toContain("is a file, not a folder");
  expect((await site("")).err).toContain("needs the name of a folder");
  expect(filesIn(parent)).toEqual({ file: "mine" });
});
