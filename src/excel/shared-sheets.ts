// Names reach a coauthor only on reopening, so a sheet that another copy has made is known by what that copy says.
import { makeArea, parseAreas } from "../sheets/address";
import { type Role, USER_AREAS } from "../sheets/picture";
import type { BatchSender } from "./batch-sender";
import { queueAnchor } from "./layout";
import type { SheetInfo } from "./read-workbook";
import { recordSheetName } from "./record-sheet";
import type { WorkbookState } from "./workbook-state";

const GAME_ROLES: readonly Role[] = ["instructions", "board", "cards", "boardMap", "cardMap", "programming"];

const SHARED_ROLES: readonly Role[] = [...GAME_ROLES, "scores"];

const usualName = (role: Role): string => role[0].toUpperCase() + role.slice(1);

/** Brings all copies to one set of sheets, also after two of them have pressed Play at once. */
export class SharedSheets {
  private readonly adopted = new Map<Role, string>();
  /** This copy's own sheets, where it has taken up another's in their place. */
  private surplus: { id: string; role: Role }[] = [];
  private hasMetRival = false;
  /** A twin's anchor has the same name as ours, and only one of the two survives the merge. */
  private anchorsInDoubt = false;

  constructor(
    private readonly workbook: WorkbookState,
    private readonly writer: string,
  ) {}

  /** What the copy that paints tells the others. */
  get names(): Record<string, string> {
    return Object.fromEntries(
      SHARED_ROLES.flatMap((role) =>
        this.workbook.sheet(role) ? [[role, this.workbook.sheet(role)?.name ?? ""]] : [],
      ),
    );
  }

  /** Takes up the painter's sheets. Without its word, all six must have come from a coauthor under Tercet's names. */
  adopt(names: Record<string, unknown> | undefined): void {
    const { workbook } = this;
    const arrived = (name: unknown): Readonly<SheetInfo> | undefined =>
      workbook.allSheets.find(
        (sheet) =>
          sheet.name === name && workbook.wasChangedRemotely(sheet.id) && !workbook.wasMadeHere(sheet.id),
      );
    const guesses = new Map(
      GAME_ROLES.map((role) => [role, arrived(`${usualName(role)} (Tercet)`) ?? arrived(usualName(role))]),
    );
    const canGuess = !workbook.sheet("board") && [...guesses.values()].every(Boolean);
    for (const role of SHARED_ROLES) {
      const theirs = names ? arrived(names[role]) : canGuess ? guesses.get(role) : undefined;
      const ours = workbook.sheet(role);
      if (
        theirs &&
        theirs.id !== ours?.id &&
        (!ours || workbook.wasMadeHere(ours.id) || ours.id === this.adopted.get(role))
      ) {
        if (ours && workbook.wasMadeHere(ours.id)) this.surplus.push({ id: ours.id, role });
        this.adopted.set(role, theirs.id);
        workbook.painted.forget(role);
      }
      this.restore(role);
    }
  }

  /** For when a coauthor has deleted a sheet, which may have been the twin of one of ours. */
  metRival(): void {
    this.hasMetRival = this.anchorsInDoubt = true;
  }

  needsTidying(paints: boolean): boolean {
    const { readOnly, structureProtected } = this.workbook;
    return (
      !readOnly &&
      !structureProtected &&
      (this.surplus.length > 0 ||
        !!this.surplusRecord ||
        (paints && (this.anchorsInDoubt || SHARED_ROLES.some((role) => this.canTakeUsualName(role)))))
    );
  }

  /** Deletes this copy's surplus sheets. The painter's take their usual names back, and anchors that no twin had. */
  async tidy(sender: BatchSender, paints: boolean): Promise<void> {
    const { workbook, surplusRecord } = this;
    const exists = (id: string): boolean => workbook.allSheets.some((sheet) => sheet.id === id);
    const surplus = this.surplus.filter(({ id }) => exists(id));
    const scores = surplus.find(({ role }) => role === "scores");
    const hasMoreScores =
      scores &&
      (await sender.send(({ workbook: { worksheets } }) => {
        const used = worksheets.getItem(scores.id).getUsedRangeOrNullObject(true).load("rowCount");
        return () => !used.isNullObject && used.rowCount > 2;
      }));
    await sender.send((context) => {
      const { worksheets } = context.workbook;
      // A Scores sheet that has more than the one game that both copies listed stays, and is the user's.
      for (const sheet of surplus)
        if (sheet !== scores || !hasMoreScores) worksheets.getItem(sheet.id).delete();
      if (surplusRecord) {
        const sheet = worksheets.getItem(surplusRecord.id);
        sheet.visibility = "Hidden";
        sheet.delete();
      }
      for (const role of paints ? SHARED_ROLES : []) this.queueRestoring(context, role);
    });
    this.surplus = this.surplus.filter((sheet) => !surplus.includes(sheet) && exists(sheet.id));
    if (paints) this.anchorsInDoubt = false;
  }

  private get surplusRecord(): Readonly<SheetInfo> | undefined {
    return this.workbook.recordSheets.slice(1).find(({ name }) => name === recordSheetName(this.writer));
  }

  /** Reading the workbook finds no anchor for an adopted sheet, so what is known of it is put back afterwards. */
  private restore(role: Role): void {
    const [id, ours, area] = [this.adopted.get(role), this.workbook.sheet(role), USER_AREAS[role]];
    const exists = this.workbook.allSheets.some((sheet) => sheet.id === id);
    if (!id || !exists || (ours?.id === id && (ours.area || !area))) return;
    this.workbook.found(role, { ours: { id, names: [], area: area ? parseAreas(area)[0] : undefined } });
  }

  private queueRestoring(context: Excel.RequestContext, role: Role): void {
    const { workbook } = this;
    const ours = workbook.sheet(role);
    if (!ours?.area || !workbook.wasMadeHere(ours.id)) return;
    const sheet = context.workbook.worksheets.getItem(ours.id);
    queueAnchor(context, workbook, role, sheet.getRange(USER_AREAS[role] ?? makeArea(ours.area)));
    if (this.canTakeUsualName(role)) sheet.name = usualName(role);
  }

  /** True for a sheet of this copy's that had to give way to a twin, once the twin has gone. */
  private canTakeUsualName(role: Role): boolean {
    const { workbook } = this;
    const [ours, name] = [workbook.sheet(role), usualName(role)];
    const gaveWay =
      !!ours?.area &&
      workbook.wasMadeHere(ours.id) &&
      new RegExp(`^${name} \\((\\d+|Tercet)\\)$`).test(ours.name);
    return (
      this.hasMetRival &&
      gaveWay &&
      workbook.allSheets.every((other) => other.name.toLowerCase() !== name.toLowerCase())
    );
  }
}
