import { addDeckCommands } from "../../src/cli/deck";
import { BUILTINS } from "../../src/deck/check/builtins";
import { PLAYER_CALLS } from "../../src/deck/check/choices";
import { OVERLOADED } from "../../src/deck/check/library";
import { LIMITS } from "../../src/deck/limits";
import { RESERVED } from "../../src/deck/syntax/tokens";
import { makeCount } from "../../src/text/count";
import { runCommand } from "../support/terminal";
import { examples, MANUAL } from "./manual";

test.each(examples())(
  "the manual shows what `$command` prints",
  async ({ source, command, input, printed }) => {
    const args = command.split(" ").slice(1);
    const { out, err } = await runCommand(addDeckCommands, args, { input, files: { [args[2]]: source } });
    expect(out + err).toBe(printed);
  },
);

test("every program in the manual is run", () => {
  expect(examples()).toHaveLength(MANUAL.match(/```deck/g).length);
});

test("the manual has every built-in function, reserved word and limit", () => {
  const wanted = [
    ...[BUILTINS, OVERLOADED, PLAYER_CALLS].flatMap((names) => [...names.keys()]).map((name) => `\`${name}(`),
    ...RESERVED.map(({ name }) => `\`${name}\``),
    ...Object.values(LIMITS).map((limit) => ` ${makeCount(limit)} `),
  ];
  expect(wanted.filter((text) => !MANUAL.includes(text))).toEqual([]);
});
