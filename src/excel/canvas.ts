import { viewOf } from "../games/play";
import { cardsPicture } from "../sheets/cards";
import { gamePictures } from "../sheets/game";
import type { Layout, Picture, Role } from "../sheets/picture";
import { SCORES_PICTURE } from "../sheets/scores";
import type { Table } from "../table/table";
import type { Trouble } from "../table/workbook";
import { CardLooks } from "./card-looks";
import { queueTidying } from "./layout";
import type { Line } from "./line";
import { Painter, type Stroke } from "./painter";
import type { Saves } from "./saves";
import { ScoreList } from "./scores";
import { SELECTING, type Selection } from "./selection";
import { queueMarks, type Survey } from "./survey";

/** Puts together the one batch that stores a press, paints it and parks the selection. */
export class Canvas {
  readonly painter = new Painter();
  readonly looks: CardLooks;
  readonly scores = new ScoreList();
  /** The sheets beside the game: Solver and Deck. */
  readonly extras = new Map<Role, Picture>();
  /** Sheets that Excel will not let us change. They are left out, so that the rest goes on working. */
  readonly locked = new Set<Role>();
  /** Sheets on which the user may have lifted the protection, which raises no event. */
  readonly visited = new Set<Role>();

  constructor(
    private readonly table: Table,
    private readonly line: Line,
    private readonly saves: Saves,
    private readonly selection: Selection,
  ) {
    this.looks = new CardLooks(table, this.painter);
  }

  forgetAll(): void {
    this.painter.forgetAll();
    this.scores.doubt();
    this.looks.unread = true;
  }

  /** With `traced`, an error tells which sheet it came from, at the cost of some bytes. */
  async paint(survey: Survey, traced: boolean): Promise<void> {
    if (survey.readOnly) return;

    await this.scores.check(
      this.line,
      Painter.find(survey, SCORES_PICTURE.layout),
      this.table.state.records.unlisted,
    );

    const { state } = this.table;
    const pictures = this.pictures().filter(({ layout }) => this.canPaint(survey, layout));
    const landings: (() => void)[] = [];
    let moved: ((succeeded: boolean) => void) | undefined;
    try {
      await this.line.send((context) => {
        // The save goes before any `unprotect`, so that play is kept even where the sheets cannot be.
        landings.push(...this.saves.queue(context, survey), queueTidying(context, survey));
        const strokes = new Map<Role, Stroke>();
        for (const picture of pictures) {
          const { role } = picture.layout;
          if (traced) context.trace(role);
          const stroke = this.painter.queue(context, survey, picture, this.visited.delete(role));
          strokes.set(role, stroke);
          landings.push(stroke.landed);
          if (role === "cards") landings.push(() => this.looks.painted(state));
          if (role !== "scores") continue;
          this.scores.queue(stroke.sheet(), state.records.unlisted);
          landings.push(this.saves.queueListed(context, survey, state.records.unlisted));
        }
        if (traced) context.trace(SELECTING);
        const sheetOf = (role: Role): Excel.Worksheet | undefined => {
          const known = survey.ours.get(role);
          return strokes.get(role)?.sheet() ?? (known && context.workbook.worksheets.getItem(known.id));
        };
        moved = this.selection.queue(sheetOf, this.activeRole(survey), state.play && viewOf(state.play.game));
      });
    } catch (error) {
      moved?.(false);
      throw error;
    }
    for (const landed of landings) landed();
    moved?.(true);
    const active = this.activeRole(survey);
    if (active) this.visited.add(active);
  }

  /** The user's fonts must be known before anything is written over them. */
  wouldPaintOverUnreadLooks(): boolean {
    const { state } = this.table;
    return this.looks.unread && !!state.play && this.painter.wouldChange(cardsPicture(state));
  }

  /** Reads our sheets' marks and the cards' fonts. True if some card now looks different. */
  async inspect(survey: Survey): Promise<boolean> {
    this.looks.unread &&= survey.ours.size > 0;
    if (survey.ours.size === 0) return false;
    const [takeMarks, takeLooks] = await this.line.send((context) => {
      const readers = [queueMarks(context, survey), this.looks.queue(context, survey)] as const;
      return () => readers;
    });
    takeMarks();
    const changed = takeLooks();
    this.looks.unread = this.activeRole(survey) === "cards";
    return changed;
  }

  /** Why some sheet cannot be painted, if one cannot. */
  obstacle(survey: Survey): Trouble | undefined {
    // This is asked after every press, so the usual answer must not cost a second set of pictures.
    if (!survey.readOnly && !survey.structureProtected && this.locked.size === 0) return undefined;
    const blocked = this.pictures().filter(({ layout }) => !this.canPaint(survey, layout));
    if (blocked.length === 0) return undefined;
    if (survey.readOnly) return { kind: "readOnly" };
    const sheets = blocked.flatMap(({ layout }) => Painter.find(survey, layout)?.name ?? []);
    return sheets.length === blocked.length ? { kind: "locked", sheets } : { kind: "structure" };
  }

  activeRole(survey: Survey): Role | undefined {
    return roleOf(survey, this.selection.activeId);
  }

  private pictures(): Picture[] {
    const { state } = this.table;
    const scores = state.play && state.records.unlisted.length > 0 ? [SCORES_PICTURE] : [];
    return [...(state.play ? gamePictures(state.play, state) : []), ...scores, ...this.extras.values()];
  }

  private canPaint(survey: Survey, layout: Layout): boolean {
    if (survey.readOnly || this.locked.has(layout.role)) return false;
    return !survey.structureProtected || Painter.find(survey, layout) !== undefined;
  }
}

export function roleOf(survey: Survey | undefined, sheetId: string | undefined): Role | undefined {
  return [...(survey?.ours ?? [])].find(([, { id }]) => id === sheetId)?.[0];
}
