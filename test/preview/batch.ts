// Runs batches of a test's own on the real office.js, beside an add-in that has no game.

/** Starts a batch on Sheet1 in an add-in's window, and gives its result or its error code. */
export const start = ({ Excel }, batch, options = {}) =>
  Excel.run(options, async (context) => {
    const result = await batch(context.workbook.worksheets.getItem("Sheet1"), context);
    await context.sync();
    return result ?? "done";
  }).catch((error) => error.code);

export const run = async (preview, batch) => structuredClone(await preview.run(start(preview.window, batch)));

/** Loads properties of the object that `find(sheet, workbook)` gives. The result is their values, or an error code. */
export const read = (preview, find, ...properties) =>
  run(preview, async (sheet, context) => {
    const object = find(sheet, context.workbook).load(properties);
    await context.sync();
    return object.isNullObject ? "null" : properties.map((property) => object[property]);
  });

/** Gives a list that grows by a line for each of these events, such as "onChanged A1 RangeEdited". */
export async function listen(preview, ...events) {
  const log = [];
  await run(preview, (_, { workbook }) => {
    for (const event of events)
      workbook.worksheets[event].add(async ({ address, changeType }) =>
        log.push([event, address, changeType].filter(Boolean).join(" ")),
      );
  });
  return log;
}
