// What shared play relies on. Two copies run these in step, and each reports what reached it.
import { EVENT_WAIT } from "./event-probes";
import { AUTOSAVE_ADVICE, type Cells, type Partner } from "./partner";
import { copes, failed, held, noted, type Probe, suffers, type Tools, untried } from "./probe";
import { markOf } from "./scratch";

type PairProbe = Probe<Tools & { partner: Partner }>;

/** How long a write may lag behind a step that was taken after it, in milliseconds. */
const LAG = 5000;

/** The way there and back that still makes a playable race. */
const SLOWEST_TRIP = 10_000;

const writesArrive: PairProbe = {
  assumption: "A write to a very hidden sheet reaches the other person.",
  otherwise: suffers("You cannot play one game from two Excels."),
  async run({ partner }) {
    const seen = await partner.find();
    if (seen === "answered") return held();
    return seen === "blank"
      ? failed(`Their sheet came, but its cells did not. ${AUTOSAVE_ADVICE}`)
      : untried(`Nobody answered in two minutes. ${AUTOSAVE_ADVICE}`);
  },
};

const writesRaiseEvents: PairProbe = {
  assumption: "Their write raises onChanged here, with the source Remote and the written address.",
  otherwise: suffers("The others' claims may show late, or not until you press something."),
  async run({ batches, events, partner }) {
    const address = "B2:C2";
    const [remote, local] = [events.record("changedRemotely"), events.record("changed")];
    // Neither writes until both are listening.
    await partner.meet();
    await batches.send((context) => void (partner.ownSheet(context).getRange(address).values = [[1, 2]]));
    await partner.meet();
    if (!(await partner.watch(() => partner.theirCells[1][2] === 2, LAG)))
      return failed("The write was lost.");
    await batches.waitFor(() => remote().includes(address), EVENT_WAIT);
    if (remote().includes(address)) return held();
    if (local().includes(address)) return failed("Its source was not Remote.");
    const others = [...new Set(remote())].join(", ");
    return failed(
      `Writing ${address} raised ${others ? `no event for it; those that came were for ${others}` : "none"}.`,
    );
  },
};

/** Each batch writes these cells of one row, one at a time. */
const BATCH_ROWS = [3, 4, 5];
const BATCH_COLUMNS = ["A", "C", "E"];

/** Whether each of those cells is filled, in the order of writing. */
const arrivalsIn = (cells: Cells): boolean[] =>
  BATCH_ROWS.flatMap((row) => BATCH_COLUMNS.map((column) => cells[row - 1]["ABCDE".indexOf(column)] !== ""));

const batchesArriveWhole: PairProbe = {
  assumption: "The writes of one batch arrive together, and in order.",
  otherwise: suffers("For a while, the two of you may see different games."),
  async run({ batches, partner }) {
    await partner.meet();
    for (const row of BATCH_ROWS) {
      await batches.send((context) => {
        const sheet = partner.ownSheet(context);
        for (const column of BATCH_COLUMNS) sheet.getRange(`${column}${row}`).values = [[row]];
      });
      await partner.read();
    }
    await partner.meet();
    if (!(await partner.watch(() => arrivalsIn(partner.theirCells).every(Boolean), LAG)))
      return failed("Some of them were lost.");
    const readings = partner.readings.map(arrivalsIn);
    if (readings.some((arrived) => arrived.some((isHere, i) => isHere && arrived[i - 1] === false)))
      return failed("A later write came before an earlier one.");
    return readings.some((arrived) => arrived.filter(Boolean).length % BATCH_COLUMNS.length > 0)
      ? failed("Part of a batch came before the rest.")
      : held();
  },
};

const bothWritesSurvive: PairProbe = {
  assumption: "When you both write to different cells of one sheet, both writes survive.",
  otherwise: suffers("Claims that are made at the same moment may be lost."),
  async run({ batches, partner }) {
    const [own, theirs] = partner.leads ? [0, 1] : [1, 0];
    const isFilled = (column: number): boolean => partner.commonCells[6][column] !== "";
    await partner.meet();
    await batches.send((context) => {
      partner.commonSheet(context).getRange(`${"AB"[own]}7`).values = [[1]];
    });
    // By the second meeting, each has merged the other's write, and the result has come back.
    await partner.meet();
    await partner.meet();
    if (await partner.watch(() => isFilled(own) && isFilled(theirs), LAG)) return held();
    return failed(isFilled(own) ? "Theirs was lost." : "Yours was lost.");
  },
};

const thereAndBack: PairProbe = {
  assumption: `A write and its answer take under ${SLOWEST_TRIP / 1000} seconds.`,
  otherwise: copes("The others' claims will show late."),
  async run({ batches: { clock }, partner }) {
    const times: number[] = [];
    await partner.meet();
    // The copies answer each other in turn, so each times the whole way on its own clock.
    if (!partner.leads) await partner.hear();
    while (times.length < 3) {
      const start = clock.now();
      await partner.meet();
      times.push(clock.now() - start);
    }
    if (partner.leads) await partner.tell();
    const [, median] = times.sort((a, b) => a - b);
    const detail = `The median of three was ${(median / 1000).toFixed(1)} s.`;
    return median < SLOWEST_TRIP ? held(detail) : failed(detail);
  },
};

/** The other copy made its name and its setting before it wrote any of the cells that have come since. */
const arrivalOf = (
  subject: string,
  queueListing: (workbook: Excel.Workbook) => () => string[],
): PairProbe => ({
  assumption: `${subject} may arrive while the workbook is open.`,
  otherwise: copes("It does not depend on this."),
  run: ({ batches, partner }) =>
    batches.send(({ workbook }) => {
      const listed = queueListing(workbook);
      return () => noted(listed().includes(markOf(partner.token)) ? "Theirs did." : "Theirs did not.");
    }),
});

/** The check for two people, in the order in which it runs. The first probe finds the other person. */
export const PAIR_PROBES: readonly PairProbe[] = [
  writesArrive,
  writesRaiseEvents,
  batchesArriveWhole,
  bothWritesSurvive,
  thereAndBack,
  arrivalOf("A name", ({ names }) => {
    names.load("items/name");
    return () => names.items.map(({ name }) => name);
  }),
  arrivalOf("A setting", ({ settings }) => {
    settings.load("items/key");
    return () => settings.items.map(({ key }) => key);
  }),
];
