/** Whether anyone here is looking at the game. The clock and the computer wait while nobody is. */
export class Attention {
  /** False for a game that came from the store, until someone here presses something. */
  private hasPressed = false;
  private boardInView = true;
  /** True from a press until the user turns to something else. With the Board out of view, it was in the pane. */
  private isPlaying = false;

  get clockRuns(): boolean {
    return this.hasPressed && (this.boardInView || this.isPlaying);
  }

  get computerPlays(): boolean {
    return this.hasPressed && this.boardInView;
  }

  pressed(): void {
    this.hasPressed = this.isPlaying = true;
  }

  opened(): void {
    this.hasPressed = false;
  }

  lookedAway(): void {
    this.isPlaying = false;
  }

  setBoardInView(inView: boolean): void {
    if (this.boardInView && !inView) this.lookedAway();
    this.boardInView = inView;
  }
}
