import { makeArea, parseAreas, plainAddress } from "../sheets/address";
import { changedRuns, difference, overlay, type Patch, without } from "../sheets/difference";
import type { Cell, Layout, Picture, Role } from "../sheets/picture";
import { hasValues, queueHeights, queuePatch } from "./cells";
import { displacedArea, freeName, isDisplaced, laidOut, nextAnchor, queueDraft, queueLayout } from "./layout";
import { rangeOf } from "./line";
import { draftNameOf, type OurSheet, type Survey } from "./survey";

interface Sent {
  cells: Cell[][];
  rows: readonly number[];
}

/** One sheet's part of a batch. */
export interface Stroke {
  sheet: () => Excel.Worksheet;
  /** To be called once the batch has succeeded. */
  landed: () => void;
}

/** Echoes that never came are dropped beyond this many. */
const MOST_ECHOES = 100;

/** Sends what differs from what it last sent. It reads nothing, so any paint is one round trip. */
export class Painter {
  private readonly sent = new Map<Role, Sent>();
  private echoes: string[] = [];

  /** Our sheet for a layout. One that users write on becomes theirs if they rearrange it. */
  static find(survey: Survey, layout: Layout): OurSheet | undefined {
    const known = survey.ours.get(layout.role);
    return known && layout.once && isDisplaced(known, layout) ? undefined : known;
  }

  forget(role: Role): void {
    this.sent.delete(role);
  }

  /** After a failure the echoes are unknown too, and one that is awaited in vain would hide the user's typing. */
  forgetAll(): void {
    this.sent.clear();
    this.echoes = [];
  }

  /** Takes in a change of values, which is either the echo of our own write or the user's typing. */
  changed(role: Role, address: string): void {
    const echo = this.echoes.indexOf(`${role}!${plainAddress(address)}`);
    const sent = this.sent.get(role);
    if (echo >= 0) this.echoes.splice(echo, 1);
    else if (sent) sent.cells = without(sent.cells, parseAreas(address));
  }

  /** Records cells that were read from a sheet, so that they are not written back. */
  saw(role: Role, cells: Cell[][]): void {
    const sent = this.sent.get(role);
    if (sent) sent.cells = sent.cells.map((row, i) => row.map((cell, j) => ({ ...cell, ...cells[i]?.[j] })));
  }

  wouldChange({ layout, cells }: Picture): boolean {
    return difference(this.sent.get(layout.role)?.cells ?? [], cells) !== undefined;
  }

  /** With `reprotect`, the sheet is protected again even if nothing on it changes. */
  queue(context: Excel.RequestContext, survey: Survey, picture: Picture, reprotect: boolean): Stroke {
    const { layout, cells, rows = [] } = picture;
    const { role } = layout;
    const known = Painter.find(survey, layout);
    const before = known && this.sent.get(role);
    const patch = difference(before?.cells ?? [], cells);
    const heights = changedRuns(before?.rows ?? [], rows);
    const relayout = !known || (!before && !layout.once);

    let proxy: Excel.Worksheet | undefined;
    const sheet = (): Excel.Worksheet =>
      (proxy ??= known
        ? context.workbook.worksheets.getItem(known.id)
        : queueDraft(context, layout, survey).load("id"));
    const name = known?.name ?? freeName(layout, survey);

    const touched = relayout || !!patch || heights.length > 0 || (reprotect && !!layout.protection);
    if (touched) {
      this.unprotected(sheet(), layout, known, () => {
        if (known && relayout) this.queueClearing(sheet(), known, layout);
        if (relayout) queueLayout(sheet(), layout, known ?? { name: draftNameOf(role), names: {} });
        if (!known) this.queuePatch(sheet(), role, difference([], layout.once?.cells ?? []));
        queueHeights(sheet(), heights);
        this.queuePatch(sheet(), role, patch);
      });
      if (!known) sheet().name = name;
    }

    // Recorded now, so that typing that is reported while the batch travels is not lost. If the batch
    // fails, everything is forgotten.
    this.sent.set(role, { cells: overlay(before?.cells ?? [], cells), rows });
    return {
      sheet,
      landed: () => {
        if (!touched) return;
        const id = known?.id ?? sheet().id;
        survey.ours.set(
          role,
          relayout ? laidOut(id, name, layout) : { ...known, isProtected: !!layout.protection },
        );
        if (known) return;
        survey.all.set(id, name);
        survey.drafts.delete(role);
        survey.anchors.set(role, [nextAnchor(survey, role)]);
      },
    };
  }

  /** Writes cells that are not ours to remember. */
  queueWrite(context: Excel.RequestContext, known: OurSheet, layout: Layout, cells: Cell[][]): () => void {
    const sheet = context.workbook.worksheets.getItem(known.id);
    this.unprotected(sheet, layout, known, () => this.queuePatch(sheet, layout.role, difference([], cells)));
    return () => void (known.isProtected = !!layout.protection);
  }

  /** Some releases throw from `unprotect` on an open sheet, so it is left out where the sheet is known to be open. */
  private unprotected(
    sheet: Excel.Worksheet,
    { protection }: Layout,
    known: OurSheet | undefined,
    write: () => void,
  ): void {
    if (protection && known?.isProtected) sheet.protection.unprotect();
    write();
    if (protection)
      sheet.protection.protect(protection === "contents" ? { allowFormatCells: true } : undefined);
  }

  /** Wipes our cells from wherever an insertion has pushed them. */
  private queueClearing(sheet: Excel.Worksheet, known: OurSheet, layout: Layout): void {
    const address = displacedArea(known, layout);
    if (!address) return;
    const range = rangeOf(sheet, address);
    range.clear();
    range.rowHidden = false;
    this.expectEcho(layout.role, address);
  }

  private queuePatch(sheet: Excel.Worksheet, role: Role, patch: Patch | undefined): void {
    if (!patch) return;
    queuePatch(sheet, patch);
    if (hasValues(patch)) this.expectEcho(role, makeArea(patch.area));
  }

  private expectEcho(role: Role, address: string): void {
    this.echoes = [...this.echoes.slice(-MOST_ECHOES), `${role}!${address}`];
  }
}
