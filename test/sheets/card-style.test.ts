import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  parse,
  wcagContrast,
} from "culori";
import { ALL_CARDS } from "../../src/cards/card";
import { USUAL_PREFERENCES } from "../../src/save/preferences";
import { CARD_FILLS, PALETTES } from "../../src/sheets/colours";
import { instructionsPicture } from "../../src/sheets/instructions";
import { fontOf, NO_CUSTOM_FONTS, textOf } from "../../src/sheets/card-style";
import { plainIsSet } from "../support/cards";

const styleWith = (preferences) => ({
  preferences: { ...USUAL_PREFERENCES, ...preferences },
  customFonts: NO_CUSTOM_FONTS,
});

const SIGHT = {
  "full colour vision": (colour) => colour,
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

/** The least CIEDE2000 difference among three colours. About 2 is just noticeable. */
function leastDifference(inks, see) {
  const [a, b, c] = inks.map((ink) => see(parse(ink)));
  return Math.min(
    ...[
      [a, b],
      [a, c],
      [b, c],
    ].map((pair) => differenceCiede2000()(...pair)),
  );
}

describe.each(Object.entries(PALETTES))("the palette %s", (_, { inks }) => {
  test.each(Object.entries(SIGHT))("stays apart under %s", (_, see) =>
    expect(leastDifference(inks, see)).toBeGreaterThan(20),
  );

  test.each(Object.entries(CARD_FILLS))("has a contrast of 3:1 on %s cards", (_, fill) => {
    for (const ink of inks) expect(wcagContrast(ink, fill)).toBeGreaterThanOrEqual(3);
  });
});

test("the same measure fails a common red and green", () => {
  expect(leastDifference(["#D62728", "#2CA02C", "#790DBC"], SIGHT.deuteranopia)).toBeLessThan(20);
});

test.each(["letters", "shapes"])("with the cue, the 81 cards of %s all differ without any colour", (face) => {
  const cardStyle = styleWith({ face, cue: true });
  expect(
    new Set(
      ALL_CARDS.map((card) => JSON.stringify([textOf(card, face), { ...fontOf(card, cardStyle), color: 0 }])),
    ).size,
  ).toBe(81);
});

test("the shapes come from one common block, and none has an emoji form", () => {
  const text = ALL_CARDS.map((card) => textOf(card, "shapes")).join("");
  expect(text).toMatch(/^[\u25A0-\u25FF]+$/);
  expect(text).not.toMatch(/\p{Emoji}|\p{Extended_Pictographic}/u);
});

test("the Instructions show five sets, five non-sets and two third cards as real cards, each with a reason", () => {
  const cardStyle = styleWith({});
  const cardOf = (cell) =>
    ALL_CARDS.find(
      (card) =>
        cell.value === textOf(card, "letters") &&
        cell.color === fontOf(card, cardStyle).color &&
        cell.name === fontOf(card, cardStyle).name,
    );
  const examples = instructionsPicture(cardStyle).cells.filter((row) => cardOf(row[1]) !== undefined);
  expect(
    examples.map((row) => [plainIsSet(...row.slice(1, 4).map(cardOf)), row[4].value.trim().split(" ")[0]]),
  ).toEqual([
    ...Array(5).fill([true, "All"]),
    ...Array(5).fill([false, "Two"]),
    ...Array(2).fill([true, "The"]),
  ]);
});
