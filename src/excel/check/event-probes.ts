// The events that the add-in's own actions raise.
import type { Outcome } from "../../session/check";
import type { EventKind } from "./event-log";
import { copes, failed, held, type Probe, suffers, type Tools, untried } from "./probe";

/** How long an event may take to come, in milliseconds. */
export const EVENT_WAIT = 2000;

/** How long to listen for a second event after the first. */
const REPEAT_WAIT = 400;

async function echoOf(
  { batches, events, scratch }: Tools,
  kind: EventKind,
  address: string,
  write: (range: Excel.Range) => void,
): Promise<Outcome> {
  const heard = events.record(kind);
  await batches.send((context) => write(scratch.sheet(context).getRange(address)));
  await batches.waitFor(() => heard().length > 0, EVENT_WAIT);
  await batches.pause(REPEAT_WAIT);
  const echoes = heard();
  if (echoes.length === 1 && echoes[0] === address) return held();
  return failed(
    `Writing ${address} raised ${echoes.length === 0 ? "none" : `events for ${echoes.join(", ")}`}.`,
  );
}

// Both writes leave some cells alone, as the painter's do.

export const valueEcho: Probe = {
  assumption: "Writing values raises exactly one onChanged, with the written address.",
  otherwise: copes("It may write more cells than it must, or leave your typing on its sheets until Repair."),
  run: (tools) =>
    echoOf(tools, "changed", "A22:B23", (range) => {
      range.values = [
        [1, null],
        [null, 2],
      ];
    }),
};

export const formatEcho: Probe = {
  assumption: "Writing formats raises exactly one onFormatChanged, with the written address.",
  otherwise: copes("It does not depend on these events to play."),
  run: (tools) =>
    echoOf(tools, "formatChanged", "D22:E23", (range) => {
      const bold = { format: { font: { bold: true } } };
      range.setCellProperties([
        [bold, {}],
        [{}, bold],
      ]);
    }),
};

export const selectionsInOrder: Probe = {
  assumption: "Selection events arrive in the order of the selections.",
  otherwise: suffers("Quick clicks may be taken in another order, and a set go to the wrong player."),
  async run({ batches, events, scratch }) {
    const cells = ["A2", "B2", "C2", "D2"];
    await batches.send((context) => scratch.sheet(context).activate());
    const all = events.record("selected");
    const heard = (): string[] => [...new Set(all())].filter((cell) => cells.includes(cell));
    for (const cell of cells) await batches.send((context) => scratch.sheet(context).getRange(cell).select());
    await batches.waitFor(() => heard().length === cells.length, EVENT_WAIT);
    const order = heard();
    if (order.length < 2) return untried("Too few selection events came to have an order.");
    return order.join() === [...order].sort().join() ? held() : failed(`They came as ${order.join(", ")}.`);
  },
};
