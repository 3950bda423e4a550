import { ALL_CARDS } from "../cards/card";
import type { View } from "../games/game";
import { viewOf } from "../games/play";
import { type Score, SCORES_FORMAT } from "../save/scores";
import type { GameSession } from "../session/game-session";
import { forSheets, type SessionState } from "../session/state";
import type { SyncError } from "../session/workbook";
import type { Area } from "../sheets/address";
import { fontOf } from "../sheets/card-style";
import { cardsPicture } from "../sheets/cards";
import { gamePictures, VARIANT_SHEETS } from "../sheets/game";
import type { Layout, Picture, Role } from "../sheets/picture";
import { Lazy } from "../text/lazy";
import type { BatchSender } from "./batch-sender";
import { queueMaking, sheetFor } from "./layout";
import { findLeftovers } from "./leftovers";
import { queuePicture, type SheetPaint } from "./painter";
import { SELECTING, type Selection } from "./selection";
import type { WorkbookState } from "./workbook-state";
import type { StoreWriter, WorkbookStore } from "./workbook-store";

/** Adds to a batch after its sheets are painted. `board` is what it shows on the Board. Call the result on success. */
export type Finish = (writer: StoreWriter, board: View | undefined) => () => void;

/** Puts together the one batch that stores a press, paints it and parks the selection. */
export class PaintBatch {
  /** The pictures of the sheets beside the game: Solver and Deck. */
  private readonly extras = new Map<Role, Picture>();
  /** Needed only once a game has ended, as the review is. */
  private readonly scoreList = new Lazy(
    async () => new (await import(/* webpackChunkName: "review" */ "./scores")).ScoreList(),
  );
  /** True once a score may be on the sheet already, because a batch failed or somebody else wrote. */
  private scoresInDoubt = false;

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
    this.scoresInDoubt = true;
  }

  /** With `traced`, an error tells which sheet it came from, at the cost of some bytes. */
  async send(traced: boolean, storeOnly: boolean, finish?: Finish): Promise<void> {
    const { session, workbook } = this;
    if (workbook.readOnly) return;
    let state: SessionState, pictures: Picture[], leftovers: Map<Role, Area>;
    // A game that starts meanwhile may be of another variant, which leaves other cells over.
    do {
      if ((forSheets(session.state).play?.game.variant.id ?? "set") !== "set") await VARIANT_SHEETS.load();
      state = session.state;
      if (!storeOnly && forSheets(state).play) await this.prepareScores(state.scores.unlisted);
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
        const writer = state.play || this.store.isUsedByDeck ? this.store.queueWriting(context) : undefined;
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
          this.scoreList.get().queue(paint.sheet(), unlisted, !sheetFor(workbook, role));
          writer?.add(
            "scores",
            unlisted.map(({ id }) => SCORES_FORMAT.write({ type: "listed", id })),
          );
          landings.push(() => session.markListed(unlisted));
        }
        if (endMaking) endMaking();
        if (state.play && writer && finish)
          landings.push(finish(writer, paints.has("board") ? view : undefined));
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
    // A copy that leaves the painting to a coauthor has no pictures, but still needs to store its claims.
    if (workbook.readOnly && (blocked.length > 0 || this.session.state.play)) return { kind: "readOnly" };
    if (blocked.length === 0) return undefined;
    const sheets = blocked.flatMap(({ layout }) => sheetFor(workbook, layout.role)?.name ?? []);
    return sheets.length === blocked.length ? { kind: "locked", sheets } : { kind: "structure" };
  }

  /** If the list's script cannot be fetched, the scores wait for a later paint. */
  private async prepareScores(scores: readonly Score[]): Promise<void> {
    if (scores.length > 0) {
      const list = await this.scoreList.load().catch(() => undefined);
      if (!list) return;
      if (this.scoresInDoubt) await list.check(this.sender, sheetFor(this.workbook, "scores"), scores);
    }
    this.scoresInDoubt = false;
  }

  private pictures(): Picture[] {
    const { state } = this.session;
    const shown = forSheets(state);
    const list = this.scoreList.value;
    const scores = list && state.scores.unlisted.length > 0 ? [list.picture] : [];
    return [...(shown.play ? [...gamePictures(shown.play, shown), ...scores] : []), ...this.extras.values()];
  }

  private canPaint(layout: Layout): boolean {
    const { workbook } = this;
    if (workbook.readOnly || workbook.isLocked(layout.role)) return false;
    return !workbook.structureProtected || sheetFor(workbook, layout.role) !== undefined;
  }
}
