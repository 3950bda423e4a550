import type { Problem } from "../diagnostic";
import { figure, LIMITS } from "../limits";
import { readAnswer, type Target } from "./answer";
import type { Executable, Instruction, Primitive, Routine } from "./code";
import type { RunEvent } from "./events";
import { Endless } from "./meter";
import { Fault, type Value } from "./values";
import type { World } from "./world";

type Events<T> = Generator<RunEvent, T, string | undefined>;
type Call = Extract<Instruction, { op: "call" }>;

interface Frame {
  routine: Routine;
  next: number;
  /** Where its local variables start on the stack. */
  base: number;
  caller?: Call;
}

/** Runs a program on a stack of its own, so that it can stop anywhere and never overflows JavaScript's. */
export class Machine {
  private readonly stack: Value[] = [];
  private readonly frames: Frame[] = [];
  private readonly globals: Value[];
  /** The place of the last instruction that had one. */
  private at = 0;
  /** The outermost loop that is still going round. The loops inside an endless one are not to blame. */
  private suspect?: { at: number; rank: number };

  constructor(
    { globals, start }: Executable,
    private readonly world: World,
  ) {
    this.globals = Array<Value>(globals).fill(null);
    this.enter(start);
  }

  /** Runs to the end, and returns the run-time error if there is one. */
  *run(): Events<Problem | undefined> {
    const { world } = this;
    try {
      while (this.frames.length > 0) {
        const targets = this.work();
        const { event } = world;
        world.event = undefined;
        if (event) yield event;
        if (world.meter.isPauseDue) yield* this.pause();
        if (targets) yield* this.ask(targets);
      }
      return undefined;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const { at } = (error instanceof Endless && this.suspect) || { at: this.at };
      return { severity: "error", at, message: error.message };
    }
  }

  /** Executes instructions until the host is needed. Returns the targets if that is for a query. */
  private work(): Target[] | undefined {
    const { stack, frames, globals, world } = this;
    while (frames.length > 0 && !world.event && !world.meter.isPauseDue) {
      const frame = frames[frames.length - 1];
      const instruction = frame.routine.instructions[frame.next++];
      world.meter.steps++;
      switch (instruction.op) {
        case "push":
          stack.push(instruction.value);
          break;
        case "drop":
          stack.pop();
          break;
        case "load": {
          const { isGlobal, index } = instruction.slot;
          stack.push(isGlobal ? globals[index] : stack[frame.base + index]);
          break;
        }
        case "store": {
          const { isGlobal, index } = instruction.slot;
          if (isGlobal) globals[index] = stack.pop()!;
          else stack[frame.base + index] = stack.pop()!;
          break;
        }
        case "apply":
          this.at = instruction.at;
          this.apply(instruction.primitive, instruction.arity);
          break;
        case "jump":
          frame.next = instruction.to.address;
          break;
        case "branch":
          if (stack.pop() === instruction.when) frame.next = instruction.to.address;
          break;
        case "repeat": {
          const rank = frames.length * LIMITS.nesting + instruction.depth;
          if (!this.suspect || rank < this.suspect.rank) this.suspect = { at: instruction.at, rank };
          frame.next = instruction.to.address;
          break;
        }
        case "call":
          this.at = instruction.at;
          this.enter(instruction.routine, instruction);
          break;
        case "return":
          this.leave(instruction.hasValue ? stack.pop() : undefined);
          break;
        case "ask":
          this.at = instruction.at;
          return instruction.targets;
      }
    }
    return undefined;
  }

  private apply(primitive: Primitive, arity: number): void {
    const { stack, world } = this;
    // Most operations take one or two values, and are several times faster without an array of them.
    const last = arity > 0 && arity < 3 ? (stack.pop() as never) : undefined;
    let result: Value | void;
    if (arity === 1) result = primitive(world, last!);
    else if (arity === 2) result = primitive(world, stack.pop() as never, last!);
    else result = primitive(world, ...(stack.splice(stack.length - arity) as never[]));
    if (result !== undefined) stack.push(result);
  }

  private enter(routine: Routine, caller?: Call): void {
    if (this.frames.length > LIMITS.calls) {
      throw new Fault(
        `Calls are nested past the limit of ${figure(LIMITS.calls)}. Is the recursion in '${routine.name}' endless?`,
      );
    }
    this.world.meter.spend(routine.slots);
    this.frames.push({ routine, next: 0, base: this.stack.length - routine.arity, caller });
    for (let slot = routine.arity; slot < routine.slots; slot++) this.stack.push(null);
  }

  private leave(result: Value | undefined): void {
    const { routine, base, caller } = this.frames.pop()!;
    while (this.stack.length > base) this.stack.pop();
    if (!caller?.isValueUsed) return;
    this.at = caller.at;
    if (result === undefined)
      throw new Fault(`'${routine.name}' returned nothing, but its value is used here.`);
    this.stack.push(result);
  }

  private *pause(): Events<void> {
    const { meter } = this.world;
    // Loops that ended early on are no longer suspects.
    if (meter.steps < LIMITS.steps * 0.9) this.suspect = undefined;
    meter.pause(() => this.stack.concat(this.globals, this.world.held));
    yield { kind: "working" };
  }

  private *ask(targets: Target[]): Events<void> {
    const { world } = this;
    const prompt = this.stack.pop() as string;
    world.meter.write(prompt);
    let line = yield { kind: "input", prompt };
    while (line !== undefined) {
      world.meter.answered();
      const answer = readAnswer(world, line, targets);
      if (answer.ok) {
        for (const value of answer.value.reverse()) this.stack.push(value);
        return;
      }
      line = yield { kind: "input", prompt, complaint: answer.error };
    }
    // A query without targets only waits for Enter, and has nothing to wait for once input has ended.
    if (targets.length > 0) throw new Fault("The input ended while this query was waiting for an answer.");
  }
}
