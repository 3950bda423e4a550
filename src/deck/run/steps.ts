// Turns instructions into the steps that the machine runs. All steps have one shape, which JavaScript engines read
// fastest, and one step does an operation together with the loads before it and the store or branch after it.
import type { Target } from "./answer";
import type { Instruction, Primitive, Routine } from "./code";
import type { Value } from "./values";

export const enum Op {
  Move,
  Apply1,
  Apply2,
  Apply,
  Jump,
  Repeat,
  Call,
  Return,
  Ask,
  Choose,
}

/** Where an operand comes from. */
export const enum From {
  Stack,
  Constant,
  Local,
  Global,
}

/** What becomes of a result. The last two jump to the target. */
export const enum To {
  Stack,
  Local,
  Global,
  Nowhere,
  BranchIfTrue,
  BranchIfFalse,
}

export class Step {
  /** How many instructions it stands for. */
  cost = 1;
  /** The last operand and the one before it: a constant, or the index of a variable. */
  lastFrom = From.Stack;
  last: Value = null;
  firstFrom = From.Stack;
  first: Value = null;
  to = To.Stack;
  /** The index of a variable or of a step. */
  target = 0;

  /** `count` is an operation's arity, a loop's depth, or 1 for a call or return with a value. */
  constructor(
    readonly op: Op,
    readonly at = 0,
    readonly count = 0,
    readonly subject?: Primitive | Routine | Target[],
  ) {}
}

const compiled = new WeakMap<Routine, Step[]>();

export function stepsOf(routine: Routine): Step[] {
  let steps = compiled.get(routine);
  if (!steps) compiled.set(routine, (steps = compile(routine.instructions)));
  return steps;
}

function compile(instructions: readonly Instruction[]): Step[] {
  const steps: Step[] = [];
  /** For each instruction that is jumped to, the index of its step. */
  const landings = new Map<number, number>();
  for (const instruction of instructions) if ("to" in instruction) landings.set(instruction.to.address, 0);
  /** Nothing is joined to the steps before this one, because a jump could come between them. */
  let barrier = 0;
  const previous = (): Step | undefined => (steps.length > barrier ? steps[steps.length - 1] : undefined);

  function takeLoad(into: Step): Step | undefined {
    const load = previous();
    if (load?.op !== Op.Move || load.to !== To.Stack) return undefined;
    into.cost += load.cost;
    return steps.pop();
  }

  function sendResult(to: To, target = 0): void {
    const step = previous();
    if (step && step.op <= Op.Apply && step.to === To.Stack)
      Object.assign(step, { to, target, cost: step.cost + 1 });
    else steps.push(Object.assign(new Step(Op.Move), { to, target }));
  }

  instructions.forEach((instruction, address) => {
    if (landings.has(address)) landings.set(address, (barrier = steps.length));
    if (instruction.op === "drop") return sendResult(To.Nowhere);
    if (instruction.op === "store")
      return sendResult(instruction.slot.isGlobal ? To.Global : To.Local, instruction.slot.index);
    if (instruction.op === "branch")
      return sendResult(instruction.when ? To.BranchIfTrue : To.BranchIfFalse, instruction.to.address);
    const step = stepFor(instruction);
    const last = (step.op === Op.Apply1 || step.op === Op.Apply2) && takeLoad(step);
    if (last) [step.lastFrom, step.last] = [last.lastFrom, last.last];
    const first = last && step.op === Op.Apply2 && takeLoad(step);
    if (first) [step.firstFrom, step.first] = [first.lastFrom, first.last];
    steps.push(step);
  });

  for (const step of steps)
    if (step.op === Op.Jump || step.op === Op.Repeat || step.to >= To.BranchIfTrue)
      step.target = landings.get(step.target)!;
  return steps;
}

function stepFor(instruction: Exclude<Instruction, { op: "drop" | "store" | "branch" }>): Step {
  switch (instruction.op) {
    case "push":
      return Object.assign(new Step(Op.Move), { lastFrom: From.Constant, last: instruction.value });
    case "load": {
      const { isGlobal, index } = instruction.slot;
      return Object.assign(new Step(Op.Move), { lastFrom: isGlobal ? From.Global : From.Local, last: index });
    }
    case "apply": {
      const { at, arity, primitive } = instruction;
      const op = primitive.list ? Op.Apply : arity === 1 ? Op.Apply1 : arity === 2 ? Op.Apply2 : Op.Apply;
      return new Step(op, at, arity, primitive);
    }
    case "jump":
      return Object.assign(new Step(Op.Jump), { target: instruction.to.address });
    case "repeat":
      return Object.assign(new Step(Op.Repeat, instruction.at, instruction.depth), {
        target: instruction.to.address,
      });
    case "call":
      return new Step(Op.Call, instruction.at, Number(instruction.isValueUsed), instruction.routine);
    case "return":
      return new Step(Op.Return, 0, Number(instruction.hasValue));
    case "ask":
      return new Step(Op.Ask, instruction.at, 0, instruction.targets);
    case "choose":
      return new Step(Op.Choose, instruction.at);
  }
}
