/** Every address in manifest.xml starts with this one. */
export const DEFAULT_PORT = 3000;
const DEFAULT_URL = `https://localhost:${DEFAULT_PORT}/`;

export function addInId(manifest: string): string {
  const id = /<Id>(.+?)<\/Id>/.exec(manifest)?.[1];
  if (!id) throw new Error("manifest.xml has no <Id>.");
  return id;
}

/** The same add-in, served from `url`, which ends with a slash. */
export function moveManifest(manifest: string, url: string): string {
  const escaped = url.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
  // A function, because `$` has a meaning in a replacement string and may stand in a URL.
  return manifest.replaceAll(DEFAULT_URL, () => escaped);
}
