// Tabs of the preview as coauthors, in Chromium.
import { Preview, usePreview } from "../support/preview";

const open = usePreview();

/** The pane's page loads, but no add-in starts, which is much quicker. */
const QUERY = "officeJs=missing&mergeDelay=20";

const SMALL = { viewport: { width: 800, height: 300 } };

async function anotherTab(first) {
  const tab = new Preview(await first.page.context().newPage(), first.url);
  tab.problems = first.problems;
  await tab.reopen(QUERY);
  return tab;
}

/** Does not wait for the change to be sent. */
const type = ({ page }, address, value) =>
  page.evaluate((args) => standIn.user.type("Sheet1", ...args), [address, value]);

const shows = ({ page }, address, text) => page.locator(`[data-cell=${address}]`).getByText(text).waitFor();

const row = async (tab) => (await tab.values("Sheet1", "A1:E1"))[0];

const inPane = ({ page }, work) => page.frames()[1].evaluate(work);

test("tabs merge, lose nothing when they go offline, close or reload, and take up a replaced workbook together", async () => {
  const first = await open(QUERY, SMALL);
  await type(first, "A1", "alone");
  const second = await anotherTab(first);
  await inPane(first, () => localStorage.setItem("who", "first"));
  await inPane(second, () => (localStorage.who = "second"));
  await first.page.getByText("2 have this open. You are person 1.").waitFor();
  await type(second, "B1", "live");
  await shows(first, "B1", "live");

  await second.page.getByRole("switch", { name: "Offline" }).check();
  await type(second, "C1", "offline");
  await second.page.close();
  await first.faults({ mergeDelay: 60_000 });
  await type(first, "D1", "unsent");
  await first.page.evaluate(() => (standIn.workbook.settings.raw = 1));
  await first.reopen();
  expect([await row(first), await first.settings()]).toEqual([
    ["alone", "live", "", "unsent", ""],
    { raw: 1 },
  ]);

  const back = await anotherTab(first);
  await shows(first, "C1", "offline");
  await first.faults({ mergeDelay: 60_000 });
  await type(first, "E1", "last");
  await first.page.goto("about:blank");
  await shows(back, "E1", "last");
  expect(await row(back)).toEqual(["alone", "live", "offline", "unsent", "last"]);

  await back.page.evaluate(() => {
    const book = structuredClone(standIn.workbook);
    book.sheets[0].cells = { "1,1": { value: "from a script" } };
    localStorage.setItem("stand-in workbook", JSON.stringify({ version: 1, book }));
  });
  await first.reopen(QUERY);
  await shows(back, "A1", "from a script");
  expect(await row(first)).toEqual(["from a script", "", "", "", ""]);

  first.page.once("dialog", (dialog) => dialog.accept());
  const reloads = [first, back].map(({ page }) => page.waitForEvent("load"));
  await first.page.getByRole("button", { name: "Empty workbook" }).click();
  await Promise.all(reloads);
  const stateOf = async (tab) => {
    await tab.idle();
    return [
      await tab.page.evaluate(() => standIn.values("Sheet1", "A1")),
      await inPane(tab, () => ({ ...localStorage })),
    ];
  };
  expect(await Promise.all([first, back].map(stateOf))).toEqual([
    [[[""]], { who: "first", "Tercet.device": expect.any(String) }],
    [[[""]], { who: "second", "Tercet.device": expect.any(String) }],
  ]);
});
