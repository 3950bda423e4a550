import type { Press, SeatView, Slot, View } from "../games/game";
import { BAND_SIZE, placeAt, type Spot, spotOf } from "../games/places";
import type { Play } from "../games/play";
import { COMMAND_NAMES, messageOf, say } from "../games/words";
import { makeCell, parseAreas, parseCell } from "./address";
import { boardCardCell } from "./board-card";
import { LEAST_MESSAGE_SIZE, LINE_LENGTH, UPPER_PLACES } from "./board-sizes";
import { CARD_FILLS, COLOURS } from "./colours";
import { BLANK_FONT, type CardStyle, cardNamesOf } from "./card-style";
import { type Cell, grid, type Layout, paddedRow, type Picture, repeat } from "./picture";

/** A press, or New Game, which needs no game. */
export type Input = Press | { type: "newGame" };

/** Where the selection waits between presses. A click on the selected cell raises no event. */
export const PARKING = "I1";

/** A click on a card that the Board still shows, and that another player has taken. */
export const TAKEN_CARD: Input = { type: "card", place: Infinity };

const SIDE = 9;
const STATUS_COLUMN = 7;

const LAYOUT: Layout = {
  role: "board",
  name: "Board",
  area: "A1:I11",
  protection: "all",
  columns: repeat(SIDE, 72),
  backdrop: { address: "A1:AD60", fill: COLOURS.felt },
};

export function boardPicture(play: Play, view: View, cardStyle: CardStyle): Picture {
  const names = cardNamesOf(cardStyle.preferences, cardStyle.deck);
  const top = Array.from(
    { length: STATUS_COLUMN },
    (_, column) => controlAt(column, play, view) ?? readOut(""),
  );
  const cells = [
    [...top, readOut(say(view.status, view, names)), readOut(say(view.counter, view, names))],
    ...grid<Cell>(SIDE, SIDE, (row, column) => ({
      // Empty places wrap too, so that no press has to send it.
      wrap: names.face === "shapes",
      ...slotCell(view.slots[placeAt({ row, column })], view, cardStyle),
    })),
  ];
  const value = messageOf(play, view, names);
  const message: Cell = {
    value,
    size: Math.max(LEAST_MESSAGE_SIZE, Math.min(12, Math.floor(LINE_LENGTH / value.length))),
    color: play.question ? COLOURS.lit : COLOURS.onFelt,
  };
  const bands = Math.max(1, Math.ceil(view.slots.length / BAND_SIZE));
  return {
    layout: LAYOUT,
    cells: [...withEdges(cells, view), paddedRow(SIDE, message)],
    rows: [33, ...repeat(3 * bands, 96), ...repeat(SIDE - 3 * bands, 0), 30],
  };
}

/** What a selection on the Board means. Without a game, only New Game means anything. */
export function inputAt(address: string, view: View | undefined): Input | undefined {
  const cell = parseCell(address);
  if (cell?.row === 0 && cell.column === 0) return { type: "newGame" };
  if (!view) return undefined;
  if (cell?.row === 0) return pressInColumn(cell.column, view);
  const place = cell && placeIn(cell, view);
  if (view.cursor === undefined)
    return place !== undefined && view.slots[place] ? { type: "card", place } : undefined;
  if (!parseAreas(address).some(({ bottom }) => bottom > 0)) return undefined;
  return { type: "cursor", cursor: cell ? (place ?? "elsewhere") : "block" };
}

function placeIn({ row, column }: Spot, { deck }: View): number | undefined {
  const place = placeAt({ row: row - (row > SIDE ? 2 : 1), column });
  const isPlace = column < SIDE && (row <= SIDE || (place >= UPPER_PLACES && place < deck.length));
  return isPlace ? place : undefined;
}

export function cellOfPlace(place: number): string {
  const { row, column } = spotOf(place);
  return makeCell({ row: row + (row < SIDE ? 1 : 2), column });
}

/** What a click means on a Board that still shows an older view: the card or button that was shown, or nothing. */
export function inputAsShown(
  address: string,
  shown: View,
  view: View,
  mayShowEither: boolean,
): Input | undefined {
  const [seen, input] = [inputAt(address, shown), inputAt(address, view)];
  if (seen?.type === "card") {
    const place = view.slots.findIndex((slot) => slot?.card === shown.slots[seen.place]?.card);
    return place === seen.place || (place >= 0 && !mayShowEither) ? { type: "card", place } : undefined;
  }
  const takesOtherCard =
    input?.type === "player" &&
    typeof view.cursor === "number" &&
    shown.slots[view.cursor]?.card !== view.slots[view.cursor]?.card;
  return !takesOtherCard && JSON.stringify(seen) === JSON.stringify(input) ? input : undefined;
}

/** The seats start at B1, and the commands end at G1. */
function pressInColumn(column: number, { commands, seats }: View): Press | undefined {
  if (column >= STATUS_COLUMN) return undefined;
  const command = commands[column - STATUS_COLUMN + commands.length];
  if (command) return { type: "command", command };
  return seats.some((seat) => seat.pressable) ? { type: "player", seat: column - 1 } : undefined;
}

const label = (value: string, fill: string, color: string): Cell => ({
  value,
  size: 11,
  bold: true,
  align: "Center",
  wrap: true,
  fill,
  color,
});

const readOut = (value: string): Cell => label(value, COLOURS.felt, COLOURS.onFelt);

function controlAt(column: number, { question }: Play, view: View): Cell | undefined {
  const button = (value: string, lit: boolean, fill = COLOURS.button): Cell =>
    label(value, lit ? COLOURS.lit : fill, COLOURS.ink);
  if (column === 0) return button(COMMAND_NAMES.newGame, question === "newGame");
  const press = pressInColumn(column, view);
  if (press?.type === "command") return button(COMMAND_NAMES[press.command], question === press.command);
  const seat = (view.shared ? leadersOf(view) : view.seats)[column - 1];
  if (!seat) return undefined;
  const isCalling = seat === view.seats[view.player ?? -1];
  const score = `${seat.name}: ${seat.points}`;
  return seat.pressable || isCalling ? button(score, isCalling, COLOURS.playerButton) : readOut(score);
}

const leadersOf = ({ seats }: View): SeatView[] =>
  seats.filter(({ vacant }) => !vacant).sort((a, b) => b.points - a.points);

/** While cards are hidden, an empty cell loses its font too: the card that had it may lie elsewhere. */
function slotCell(slot: Slot | undefined, { paused, variant }: View, cardStyle: CardStyle): Cell {
  if (!slot || slot.faceDown)
    return {
      value: "",
      fill: slot ? COLOURS.cardBack : COLOURS.felt,
      ...((paused || variant.faceDown) && BLANK_FONT),
    };
  return boardCardCell(
    slot.card,
    cardStyle,
    CARD_FILLS[slot.picked ? "picked" : slot.marked ? "marked" : "plain"],
  );
}

/** Parts the cells with felt, and outlines the cursor. */
function withEdges(cells: Cell[][], { cursor, over }: View): Cell[][] {
  const spot = typeof cursor === "number" && !over ? spotOf(cursor) : undefined;
  const isCursor = (row: number, column: number): boolean => spot?.row === row - 1 && spot.column === column;
  const edge = (outlined: boolean): string => (outlined ? COLOURS.cursor : COLOURS.felt);
  return grid(cells.length, SIDE, (row, column) => ({
    right: edge(isCursor(row, column) || isCursor(row, column + 1)),
    bottom: edge(isCursor(row, column) || isCursor(row + 1, column)),
    ...cells[row][column],
    ...(column === 0 && { left: edge(isCursor(row, column)) }),
    ...(row === 0 && { top: COLOURS.felt }),
  }));
}
