// Tabs of the preview as coauthors, in Chromium.
import { Preview, usePreview } from "../support/preview";

const open = usePreview();

const QUERY = "pane=closed&mergeDelay=20";

async function anotherTab(first, query = QUERY) {
  const tab = new Preview(await first.page.context().newPage(), first.url);
  tab.problems = first.problems;
  await tab.reopen(query);
  return tab;
}

/** Does not wait for the change to be sent. */
const type = ({ page }, address, value) =>
  page.evaluate((args) => standIn.user.type("Sheet1", ...args), [address, value]);

const shows = ({ page }, address, text) => page.locator(`[data-cell=${address}]`).getByText(text).waitFor();

const row = async (tab) => (await tab.values("Sheet1", "A1:E1"))[0];

test("tabs merge, and lose nothing when they reload, go offline or close", async () => {
  const first = await open(QUERY, {});
  await type(first, "A1", "alone");
  const second = await anotherTab(first);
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
  await first.page.evaluate(() => standIn.user.addSheet("Last"));
  await type(first, "E1", "last");
  await first.page.goto("about:blank");
  await shows(back, "E1", "last");
  await back.reopen();
  expect([await row(back), await back.call("sheets")]).toEqual([
    ["alone", "live", "offline", "unsent", "last"],
    ["Sheet1", "Last"],
  ]);
});

test("each tab's add-in keeps a localStorage of its own, and Empty workbook empties every tab", async () => {
  const first = await open("officeJs=missing", {});
  const tabs = [first, await anotherTab(first, "officeJs=missing")];
  const inPane = ({ page }, work, argument) => page.frames()[1].evaluate(work, argument);
  for (const [index, tab] of tabs.entries()) await inPane(tab, (who) => (localStorage.who = who), index);
  await type(first, "A1", "doomed");
  await shows(tabs[1], "A1", "doomed");

  first.page.once("dialog", (dialog) => dialog.accept());
  const reloads = tabs.map(({ page }) => page.waitForEvent("load"));
  await first.page.getByRole("button", { name: "Empty workbook" }).click();
  await Promise.all(reloads);
  for (const [index, tab] of tabs.entries()) {
    await tab.idle();
    expect(await tab.page.evaluate(() => standIn.values("Sheet1", "A1"))).toEqual([[""]]);
    expect(await inPane(tab, () => ({ ...localStorage }))).toEqual({ who: String(index) });
  }
});

test("a workbook that a script stores before a reload is the one that opens", async () => {
  const preview = await open(QUERY, {});
  await preview.page.evaluate(() => {
    const book = structuredClone(standIn.workbook);
    book.sheets[0].cells["1,1"] = { value: "stored" };
    localStorage.setItem("stand-in workbook", JSON.stringify({ version: 1, book }));
  });
  await preview.reopen();
  expect(await preview.values("Sheet1", "A1")).toEqual([["stored"]]);
});
