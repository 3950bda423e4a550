import type { View } from "../games/game";
import { type Area, contains, parseAreas } from "../sheets/address";
import type { FontsRead } from "../sheets/card-style";
import { Painted } from "../sheets/painted";
import type { Role } from "../sheets/picture";
import type { WorkbookEvent } from "./events";
import { type Anchors, type Listing, MAKING_KEY, type SheetInfo } from "./read-workbook";
import { isRecordSheetName } from "./record-sheet";

interface Ours {
  id: string;
  /** The names that are scoped to the sheet. */
  names: readonly string[];
  /** Where our cells are, unless they were all deleted or moved to another sheet. */
  area?: Area;
}

export type OurSheet = Readonly<SheetInfo & Ours>;

/** What was found for a role: our sheet, and one that a failed batch left half made. */
export interface Finding {
  ours?: Ours;
  draftId?: string;
  /** The sheet that was looked at, whether or not it has the tag. */
  seen?: Omit<Ours, "area">;
}

/** An event, with what was known of its sheet when it came. */
export type SheetEvent = WorkbookEvent & { role?: Role | "record"; sheetName?: string };

/** The one owner of what Tercet knows about the workbook. Others read it, and report to it what they did or saw. */
export class WorkbookState {
  readonly painted = new Painted();
  private listing?: Listing;
  private sheets = new Map<string, SheetInfo>();
  private readonly ours = new Map<Role, Ours>();
  private readonly drafts = new Map<Role, string>();
  private shown?: View;
  /** The ids of the sheets that this copy has made, and of those that coauthors have changed. */
  private readonly made = new Set<string>();
  private readonly remote = new Set<string>();
  private anchors = new Map<Role, Anchors>();
  private active?: string;
  /** Sheets that Excel will not let us change. They are left out, so that the rest goes on working. */
  private readonly locked = new Set<Role>();
  /** Sheets on which the user may have lifted the protection, which raises no event. */
  private readonly visited = new Set<Role>();
  private fonts: { onSheet?: FontsRead; unread: boolean } = { unread: true };

  get isListed(): boolean {
    return this.listing !== undefined;
  }

  get readOnly(): boolean {
    return !!this.listing?.readOnly;
  }

  get structureProtected(): boolean {
    return !!this.listing?.structureProtected;
  }

  /** Our settings, as they were when the workbook was last listed. */
  get settings(): ReadonlyMap<string, unknown> {
    return this.listing?.settings ?? new Map();
  }

  get allSheets(): Readonly<SheetInfo>[] {
    return [...this.sheets.values()];
  }

  /** There are several only after two coauthors pressed Play at once. All agree on the first. */
  get recordSheets(): Readonly<SheetInfo>[] {
    return this.allSheets
      .filter(({ name }) => isRecordSheetName(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  get roles(): Role[] {
    return [...this.ours.keys()];
  }

  get activeId(): string | undefined {
    return this.active;
  }

  get activeRole(): Role | undefined {
    return this.roleOf(this.active);
  }

  get hasLockedSheets(): boolean {
    return this.locked.size > 0;
  }

  /** The fonts on Cards as they were last read or painted, and whether someone may have changed them since. */
  get cardFonts(): Readonly<{ onSheet?: FontsRead; unread: boolean }> {
    return this.fonts;
  }

  /** What the Board showed after the last paint that is known to have landed. */
  get shownView(): View | undefined {
    return this.shown;
  }

  sheet(role: Role): OurSheet | undefined {
    const ours = this.ours.get(role);
    const sheet = ours && this.sheets.get(ours.id);
    return sheet && { ...sheet, names: ours.names, area: ours.area };
  }

  draftOf(role: Role): Readonly<SheetInfo> | undefined {
    return this.sheets.get(this.drafts.get(role) ?? "");
  }

  /** Version 1 made each sheet under a name of its own, and renamed it when it was whole. */
  nameBeingMade(role: Role): string | undefined {
    const names = [this.listing?.making[role], `~Tercet ${role}~`];
    return this.allSheets.find(({ name }) => names.includes(name))?.name;
  }

  anchorsOf(role: Role): Readonly<Anchors> {
    return this.anchors.get(role) ?? { numbers: [], isBroken: false };
  }

  get hasCoauthors(): boolean {
    return this.allSheets.some(
      ({ id, name }) => this.remote.has(id) && (!!this.roleOf(id) || isRecordSheetName(name)),
    );
  }

  wasMadeHere(id: string): boolean {
    return this.made.has(id);
  }

  wasChangedRemotely(id: string): boolean {
    return this.remote.has(id);
  }

  isLocked(role: Role): boolean {
    return this.locked.has(role);
  }

  wasVisited(role: Role): boolean {
    return this.visited.has(role);
  }

  /** `activeBefore` was the active sheet when the listing was asked for. A later event is newer than the listing. */
  listed(listing: Listing, activeBefore: string | undefined): void {
    this.listing = listing;
    this.sheets = new Map(listing.sheets.map((sheet) => [sheet.id, sheet]));
    this.anchors = listing.anchors;
    this.drafts.clear();
    for (const [role, { id }] of this.ours) if (!this.sheets.has(id)) this.ours.delete(role);
    if (this.active === activeBefore) this.active = listing.activeId;
    for (const role of this.locked) if (!this.sheet(role)?.isProtected) this.locked.delete(role);
  }

  /** While the workbook is open, a sheet stays ours even if its anchor is broken, or is still in a coauthor's copy. */
  found(role: Role, { ours, draftId, seen }: Finding): void {
    const before = this.ours.get(role);
    const now =
      ours ??
      (before && { ...before, ...(seen?.id === before.id && { names: seen.names }), area: undefined });
    if (now) this.ours.set(role, now);
    if (draftId && draftId !== now?.id) this.drafts.set(role, draftId);
  }

  fontsRead(onSheet: FontsRead): void {
    this.fonts = { onSheet, unread: this.activeRole === "cards" };
  }

  fontsPainted(onSheet: FontsRead): void {
    this.fonts = { ...this.fonts, onSheet };
  }

  /** For a sheet that a batch has made or changed. */
  sheetWritten(role: Role, { names, area, ...sheet }: OurSheet, anchor?: number): void {
    if (!this.sheets.has(sheet.id)) this.made.add(sheet.id);
    this.sheets.set(sheet.id, sheet);
    this.ours.set(role, { id: sheet.id, names, area });
    if (anchor) this.anchors.set(role, { numbers: [anchor], isBroken: false });
    if (role !== this.activeRole) this.visited.delete(role);
  }

  /** For a batch that has deleted the drafts and made its sheets whole. */
  makingEnded(): void {
    for (const id of this.drafts.values()) this.sheets.delete(id);
    this.drafts.clear();
    this.listing?.settings.delete(MAKING_KEY);
    if (this.listing) this.listing.making = {};
  }

  boardPainted(view: View): void {
    this.shown = view;
  }

  recordSheetMade(id: string, name: string): void {
    this.sheets.set(id, {
      name,
      isProtected: false,
      ...this.sheets.get(id),
      id,
      isVisible: false,
      isVeryHidden: true,
    });
  }

  activated(id: string): void {
    this.active = id;
    const role = this.activeRole;
    if (role) this.visited.add(role);
    if (role === "cards") this.fonts.unread = true;
  }

  lock(role: Role): void {
    this.locked.add(role);
  }

  unlockAll(): void {
    this.locked.clear();
  }

  /** After a failed batch, any part of it may have been done. */
  forgetPaint(): void {
    this.painted.forgetAll();
    this.fonts.unread = true;
  }

  removed(): void {
    this.ours.clear();
    this.shown = undefined;
    for (const { id } of this.recordSheets) this.sheets.delete(id);
  }

  note(event: WorkbookEvent): SheetEvent {
    const role = this.roleOf(event.sheetId);
    const sheetName = this.sheets.get(event.sheetId)?.name;
    if (event.type === "activated") this.activated(event.sheetId);
    if (event.type === "changedRemotely") this.remote.add(event.sheetId);
    // A Mac may give this id to the next new sheet.
    if (event.type === "deleted")
      for (const ids of [this.sheets, this.made, this.remote]) ids.delete(event.sheetId);
    if (!role) return { ...event, sheetName, ...(isRecordSheetName(sheetName ?? "") && { role: "record" }) };
    if (event.type === "deleted") this.ours.delete(role);
    // The formats on Cards are the user's to change, and are read instead.
    const isChange = event.type === "edited" || (event.type === "formatted" && role !== "cards");
    const isUsers = isChange && this.painted.changed(event.type, role, event.address);
    // A cell that is cut and pasted takes its name and its borders along, which only a whole repaint puts back.
    if (isUsers && event.type === "edited" && (role === "programming" || role === "board"))
      this.painted.forget(role);
    // If all our cells were cut, the anchor has gone with them.
    const area = this.ours.get(role)?.area;
    if (
      isUsers &&
      event.type === "edited" &&
      area &&
      parseAreas(event.address).some((edit) => contains(edit, area))
    )
      return this.note({ type: "rearranged", sheetId: event.sheetId });
    if (event.type === "rearranged" || event.type === "changedRemotely") this.painted.forget(role);
    if (event.type === "changedRemotely" && role === "cards") this.fonts.unread = true;
    return { ...event, role, sheetName };
  }

  private roleOf(sheetId: string | undefined): Role | undefined {
    return [...this.ours].find(([, { id }]) => id === sheetId)?.[0];
  }
}
