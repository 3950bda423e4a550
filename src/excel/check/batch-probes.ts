// How Excel takes batches.
import { codeOf, NoAnswer } from "./batches";
import { copes, failed, held, type Probe, suffers, untried } from "./probe";

/** No public member tells. The id under which Excel keeps a range is a property that throws if there is none. */
function isKept(range: Excel.Range): boolean {
  try {
    return !!(range as { _ReferenceId?: string })._ReferenceId;
  } catch {
    return false;
  }
}

export const queuedBatchWorks: Probe = {
  assumption: "A batch can be queued before it is given to Excel.run.",
  otherwise: suffers("It sends every batch this way, so it cannot reach the sheets."),
  async run({ batches, scratch }) {
    try {
      const context = new Excel.RequestContext();
      scratch.sheet(context).getRange("A20").values = [[7]];
      await batches.limit(
        Excel.run({ delayForCellEdit: true, previousObjects: context }, () => context.sync()),
      );
    } catch (error) {
      if (error instanceof NoAnswer) throw error;
      // If a plain batch fails as well, the way of queueing is not the cause.
      await batches.send((context) => void (scratch.sheet(context).getRange("A20").values = [[0]]));
      return failed(`It failed with ${codeOf(error)}.`);
    }
    const value = await batches.send((context) => {
      const cell = scratch.sheet(context).getRange("A20").load("values");
      return (): unknown => cell.values[0][0];
    });
    return value === 7 ? held() : failed("What it wrote did not arrive.");
  },
};

export const queuedBatchKeepsNothing: Probe = {
  assumption: "Such a batch leaves Excel no ranges to keep.",
  otherwise: copes("A press may take a second round trip."),
  async run({ batches, scratch }) {
    const canTell = await batches.send((context) => {
      const tracked = scratch.sheet(context).getRange("A20").load("values");
      return () => isKept(tracked);
    });
    if (!canTell) return untried("This office.js does not show which ranges are kept.");
    const context = new Excel.RequestContext();
    const range = scratch.sheet(context).getRange("A20").load("values");
    const wasKept = await batches.limit(
      Excel.run({ delayForCellEdit: true, previousObjects: context }, async () => {
        await context.sync();
        return isKept(range);
      }),
    );
    return wasKept ? failed("Excel kept a range.") : held();
  },
};

export const batchesInOrder: Probe = {
  assumption: "Batches are run and answered in the order in which they were sent.",
  otherwise: copes("It may take a slow batch for a lost one, and then paints again."),
  async run({ batches, scratch }) {
    const numbers = [1, 2, 3, 4];
    const answered: number[] = [];
    const write = async (number: number): Promise<number> => {
      const before = await batches.send((context) => {
        const cell = scratch.sheet(context).getRange("B20").load("values");
        scratch.sheet(context).getRange("B20").values = [[number]];
        return () => Number(cell.values[0][0]);
      });
      answered.push(number);
      return before;
    };
    const found = await Promise.all(numbers.map(write));
    if (found.some((before, i) => before !== i)) return failed("Four batches ran in another order.");
    return answered.join() === numbers.join()
      ? held()
      : failed(`The answers came as ${answered.join(", ")}.`);
  },
};

const SLOW_TRIP = 500;

export const roundTrip: Probe = {
  assumption: "A round trip takes under half a second.",
  otherwise: copes("No click is judged late, but the Board lags behind the pane."),
  async run({ batches }) {
    const times: number[] = [];
    while (times.length < 5) {
      const start = batches.clock.now();
      await batches.send(({ workbook }) => void workbook.load("readOnly"));
      times.push(Math.round(batches.clock.now() - start));
    }
    const [least, , median, , most] = times.sort((a, b) => a - b);
    const detail = `${median} ms, the median of five from ${least} to ${most}.`;
    return median < SLOW_TRIP ? held(detail) : failed(detail);
  },
};
