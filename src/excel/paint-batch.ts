import { ALL_CARDS } from "../cards/card";
import type { View } from "../games/game";
import { viewOf } from "../games/play";
import { PLAIN_SET } from "../games/variant";
import { SCORES_FORMAT } from "../save/scores";
import type { GameSession } from "../session/game-session";
import { forSheets, type SessionState } from "../session/state";
import type { SyncError } from "../session/workbook";
import type { Area } from "../sheets/address";
import { fontOf } from "../sheets/card-style";
import { cardsPicture } from "../sheets/cards";
import { gamePictures, VARIANT_SHEETS } from "../sheets/game";
import type { Layout, Picture, Role } from "../sheets/picture";
import { SCORES_PICTURE } from "../sheets/scores";
import type { BatchSender } from "./batch-sender";
import { queueMaking, sheetFor } from "./layout";
import { findLeftovers } from "./leftovers";
import { queuePicture, type SheetPaint } from "./painter";
import { ScoreList } from "./scores";
import { SELECTING, type Selection } from "./selection";
import type { WorkbookState } from "./workbook-state";
import type { StoreWriter, WorkbookStore } from "./workbook-store";

/** Adds to a batch after its sheets are painted. `board` is what it shows on the Board. Call the result on success. */
export type Finish = (writer: StoreWriter, board: View | undefined) => () => void;

/** Puts together the one batch that stores a press, paints it and parks the selection. */
export class PaintBatch {
  /** The pictures of the sheets beside the game: Solver and Deck. */
  private readonly extras = new Map<Role, Picture>();
  private readonly scoreList = new ScoreList();

  constructor(
    private readonly session: GameSession,
    private readonly workbook: WorkbookState,
    private readonly store: WorkbookStore,
    private readonly selection: Selection,
    private readonly sender: BatchSender,
  ) {}

  /** Keeps a sheet beside the game painted. True if it was not being painted before. */
  include(picture: Picture): boolean {
    const isNew = !this.extras.has(picture.layout.role);
    this.extras.set(picture.layout.role, picture);
    return isNew;
  }

  leaveOut(...roles: readonly Role[]): void {
    for (const role of roles) this.extras.delete(role);
  }

  /** For when a score may have reached its sheet without our knowing. */
  doubtScores(): void {
    this.scoreList.doubt();
  }

  /** With `traced`, an error tells which sheet it came from, at the cost of some bytes. */
  async send(traced: boolean, storeOnly: boolean, finish?: Finish): Promise<void> {
    const { session, workbook } = this;
    if (workbook.readOnly) return;
    if (!storeOnly && forSheets(session.state).play)
      await this.scoreList.check(this.sender, sheetFor(workbook, "scores"), session.state.scores.unlisted);

    let state: SessionState, pictures: Picture[], leftovers: Map<Role, Area>;
    // A game that starts meanwhile may be of another variant, which leaves other cells over.
    do {
      if ((forSheets(session.state).play?.game.variant ?? PLAIN_SET) !== PLAIN_SET)
        await VARIANT_SHEETS.load();
      state = session.state;
      pictures = storeOnly ? [] : this.pictures().filter(({ layout }) => this.canPaint(layout));
      leftovers = await findLeftovers(
        this.sender,
        workbook,
        pictures.map(({ layout }) => layout),
      );
    } while (state !== session.state);

    const shown = forSheets(state);
    const view = shown.play && viewOf(shown.play);
    const landings: (() => void)[] = [];
    let selected: ((succeeded: boolean) => void) | undefined;
    try {
      await this.sender.send((context) => {
        // The record goes before any `unprotect`, so that play is kept even where the sheets cannot be.
        const writer = state.play && this.store.queueWriting(context);
        landings.push(() => writer?.landed());
        const endMaking =
          pictures.length > 0 &&
          queueMaking(
            context,
            workbook,
            pictures.map(({ layout }) => layout),
          );
        if (endMaking) landings.push(() => workbook.makingEnded());
        const paints = new Map<Role, SheetPaint>();
        for (const picture of pictures) {
          const { role } = picture.layout;
          if (traced) context.trace(role);
          const paint = queuePicture(context, workbook, picture, leftovers.get(role));
          paints.set(role, paint);
          landings.push(paint.landed);
          if (role === "board" && view) landings.push(() => workbook.boardPainted(view));
          if (role === "cards")
            landings.push(() => workbook.fontsPainted(ALL_CARDS.map((card) => fontOf(card, shown))));
          if (role !== "scores") continue;
          const { unlisted } = state.scores;
          this.scoreList.queue(paint.sheet(), unlisted, !sheetFor(workbook, role));
          writer?.add(
            "scores",
            unlisted.map(({ id }) => SCORES_FORMAT.write({ type: "listed", id })),
          );
          landings.push(() => session.markListed(unlisted));
        }
        if (endMaking) endMaking();
        if (writer && finish) landings.push(finish(writer, paints.has("board") ? view : undefined));
        if (traced) context.trace(SELECTING);
        // On the web, activating a sheet in the batch that adds it can do nothing, so a new sheet waits.
        const sheetOf = (role: Role): Excel.Worksheet | undefined => {
          const known = sheetFor(workbook, role);
          return known && (paints.get(role)?.sheet() ?? context.workbook.worksheets.getItem(known.id));
        };
        selected = this.selection.queue(sheetOf, state.play && viewOf(state.play));
      });
    } catch (error) {
      selected?.(false);
      throw error;
    }
    for (const landed of landings) landed();
    selected?.(true);
  }

  /** The user's fonts must be read before anything is written over them, as it is when the variant changes. */
  wouldPaintOverUnreadFonts(): boolean {
    const shown = forSheets(this.session.state);
    const { cardFonts, shownView, painted } = this.workbook;
    return (
      cardFonts.unread &&
      !!shown.play &&
      (painted.wouldChange(cardsPicture(shown)) || shownView?.variant !== shown.play.game.variant)
    );
  }

  /** Why some sheet cannot be painted, if one cannot. */
  obstacle(): SyncError | undefined {
    const { workbook } = this;
    // This is asked after every press, so the usual answer must not cost a second set of pictures.
    if (!workbook.readOnly && !workbook.structureProtected && !workbook.hasLockedSheets) return undefined;
    const blocked = this.pictures().filter(({ layout }) => !this.canPaint(layout));
    if (blocked.length === 0) return undefined;
    if (workbook.readOnly) return { kind: "readOnly" };
    const sheets = blocked.flatMap(({ layout }) => sheetFor(workbook, layout.role)?.name ?? []);
    return sheets.length === blocked.length ? { kind: "locked", sheets } : { kind: "structure" };
  }

  private pictures(): Picture[] {
    const { state } = this.session;
    const shown = forSheets(state);
    const scores = state.scores.unlisted.length > 0 ? [SCORES_PICTURE] : [];
    return [...(shown.play ? [...gamePictures(shown.play, shown), ...scores] : []), ...this.extras.values()];
  }

  private canPaint(layout: Layout): boolean {
    const { workbook } = this;
    if (workbook.readOnly || workbook.isLocked(layout.role)) return false;
    return !workbook.structureProtected || sheetFor(workbook, layout.role) !== undefined;
  }
}
