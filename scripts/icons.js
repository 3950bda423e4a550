// `npm run icons`: draws each assets/NAME-SIZE.png that the manifest names from assets/NAME.svg.
const fs = require("node:fs");
const path = require("node:path");
const { launchChromium } = require("./lib/chromium");
const { main, root } = require("./lib/run");

async function drawIcons() {
  const manifest = fs.readFileSync(path.join(root, "manifest.xml"), "utf8");
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    for (const [file, name, size] of manifest.matchAll(/assets\/([\w-]+)-(\d+)\.png/g)) {
      const svg = fs.readFileSync(path.join(root, "assets", `${name}.svg`), "utf8");
      await page.setContent(`<body style="margin: 0; display: grid; width: ${size}px">${svg}</body>`);
      await page.locator("svg").screenshot({ path: path.join(root, file), omitBackground: true });
    }
  } finally {
    await browser.close();
  }
}

main(drawIcons);
