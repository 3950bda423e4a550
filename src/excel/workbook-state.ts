import type { CustomFonts } from "../sheets/card-style";
import { Painted } from "../sheets/painted";
import type { Role } from "../sheets/picture";
import type { WorkbookEvent } from "./events";
import { draftNameOf, type Listing, type SheetInfo, tagOf } from "./read-workbook";
import { isRecordSheetName } from "./record-sheet";

export interface OurSheet extends Readonly<SheetInfo> {
  /** The formula of each name that is scoped to the sheet. */
  readonly names: Readonly<Record<string, string>>;
}

/** An event, with what was known of its sheet when it came. */
export type SheetEvent = WorkbookEvent & { role?: Role | "record"; sheetName?: string };

/** The one owner of what Tercet knows about the workbook. Others read it, and report to it what they did or saw. */
export class WorkbookState {
  readonly painted = new Painted();
  private listing?: Listing;
  private sheets = new Map<string, SheetInfo>();
  private readonly ours = new Map<Role, { id: string; names: Record<string, string> }>();
  private anchors = new Map<Role, number[]>();
  private active?: string;
  /** Sheets that Excel will not let us change. They are left out, so that the rest goes on working. */
  private readonly locked = new Set<Role>();
  /** Sheets on which the user may have lifted the protection, which raises no event. */
  private readonly visited = new Set<Role>();
  private fonts: { onSheet?: CustomFonts; unread: boolean } = { unread: true };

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
  get cardFonts(): Readonly<{ onSheet?: CustomFonts; unread: boolean }> {
    return this.fonts;
  }

  sheet(role: Role): OurSheet | undefined {
    const ours = this.ours.get(role);
    const sheet = ours && this.sheets.get(ours.id);
    return sheet && { ...sheet, names: ours.names };
  }

  draftOf(role: Role): Readonly<SheetInfo> | undefined {
    return this.allSheets.find(({ name }) => name === draftNameOf(role));
  }

  anchorsOf(role: Role): readonly number[] {
    return this.anchors.get(role) ?? [];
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
    this.ours.clear();
    for (const [role, id] of listing.anchored) this.ours.set(role, { id, names: {} });
    if (this.active === activeBefore) this.active = listing.activeId;
    for (const role of this.locked) if (!this.sheet(role)?.isProtected) this.locked.delete(role);
  }

  /** A sheet without the tag is the user's: cutting our cells and pasting them there takes the anchor along. */
  namesRead(role: Role, names: Record<string, string>): void {
    const ours = this.ours.get(role);
    if (ours && tagOf(role) in names) ours.names = names;
    else this.ours.delete(role);
  }

  fontsRead(onSheet = this.fonts.onSheet): void {
    this.fonts = { onSheet, unread: this.activeRole === "cards" };
  }

  fontsPainted(onSheet: CustomFonts): void {
    this.fonts = { ...this.fonts, onSheet };
  }

  /** For a sheet that a batch has made or changed. */
  sheetWritten(role: Role, { names, ...sheet }: OurSheet, anchor?: number): void {
    const draft = this.draftOf(role);
    if (draft && !this.structureProtected) this.sheets.delete(draft.id);
    this.sheets.set(sheet.id, sheet);
    this.ours.set(role, { id: sheet.id, names });
    if (anchor) this.anchors.set(role, [anchor]);
    if (role !== this.activeRole) this.visited.delete(role);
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
    for (const { id } of this.recordSheets) this.sheets.delete(id);
  }

  note(event: WorkbookEvent): SheetEvent {
    const role = this.roleOf(event.sheetId);
    const sheetName = this.sheets.get(event.sheetId)?.name;
    if (event.type === "activated") this.activated(event.sheetId);
    // A Mac may give this id to the next new sheet.
    if (event.type === "deleted") this.sheets.delete(event.sheetId);
    if (!role) return { ...event, sheetName, ...(isRecordSheetName(sheetName ?? "") && { role: "record" }) };
    if (event.type === "deleted") this.ours.delete(role);
    if (event.type === "edited") this.painted.edited(role, event.address);
    if (event.type === "rearranged" || event.type === "changedRemotely") this.painted.forget(role);
    if (event.type === "changedRemotely" && role === "cards") this.fonts.unread = true;
    return { ...event, role, sheetName };
  }

  private roleOf(sheetId: string | undefined): Role | undefined {
    return [...this.ours].find(([, { id }]) => id === sheetId)?.[0];
  }
}
