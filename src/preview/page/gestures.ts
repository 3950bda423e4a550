import { type Area, around, cellArea, LAST_COLUMN, LAST_ROW, writeArea } from "../workbook/area";
import { denied } from "../workbook/refusal";
import type { Session } from "../workbook/session";
import { cellAt } from "../workbook/sheet";
import { User } from "../workbook/user";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Turns the mouse and the keys into what they do in Excel. */
export class Gestures {
  /** The selection while the mouse is down. It becomes Excel's when the button is let go. */
  dragged?: Area[];
  private anchor = cellArea(1, 1);
  private readonly user: User;

  constructor(private readonly session: Session) {
    this.user = new User(session);
  }

  /** The cell that typing goes into. */
  get cursor(): Area {
    const { r1, c1 } = this.session.selection[this.session.selection.length - 1];
    return cellArea(r1, c1);
  }

  press(area: Area, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    this.commit();
    this.anchor = shiftKey ? this.cursor : area;
    this.dragged = [...(ctrlKey || metaKey ? this.session.selection : []), around(this.anchor, area)];
  }

  drag(area: Area): void {
    this.dragged?.splice(-1, 1, around(this.anchor, area));
  }

  release(): void {
    const address = this.dragged?.map((area) => writeArea(area)).join(",");
    this.dragged = undefined;
    if (address && /[:,]/.test(address)) this.user.select(address);
    else if (address) this.user.click(address);
  }

  /** True if the key was one of the grid's. */
  key({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const { session } = this;
    if (key === "Enter") {
      this.commit();
      this.move(1, 0, false);
    } else if (key === "Escape") session.editing = undefined;
    else if (session.editing !== undefined || ctrlKey || metaKey) return false;
    else if (key in ARROWS) this.move(...ARROWS[key], shiftKey);
    else if (key === "Delete" || key === "Backspace")
      session.asOneUnit(() =>
        session.selection.forEach((area) => this.user.type(session.active.name, writeArea(area), "")),
      );
    else if (key === "F2") this.edit();
    else if (key.length === 1) this.edit(key);
    else return false;
    return true;
  }

  edit(text?: string): void {
    const { active } = this.session;
    const { locked, formula, value } = cellAt(active, this.cursor.r1, this.cursor.c1);
    if (active.protection && locked) throw denied("the cell is on a protected sheet");
    this.session.editing = text ?? formula ?? String(value ?? "");
  }

  commit(): void {
    const { editing, active } = this.session;
    this.session.editing = undefined;
    if (editing !== undefined) this.user.type(active.name, writeArea(this.cursor), editing);
  }

  private move(down: number, across: number, extend: boolean): void {
    const { active, selection } = this.session;
    const from = extend ? selection[selection.length - 1] : this.cursor;
    let row = (down > 0 ? from.r2 : from.r1) + down;
    while (down !== 0 && active.hidden[row]) row += down;
    const column = (across > 0 ? from.c2 : from.c1) + across;
    if (row < 1 || column < 1 || row > LAST_ROW || column > LAST_COLUMN) return;
    this.session.select(active, [extend ? around(from, cellArea(row, column)) : cellArea(row, column)]);
  }
}
