// Runs one request from office.js: its actions in order, up to the first error.
import { invalid, notImplemented, Refusal } from "../workbook/refusal";
import { type Caller, HostObject } from "./member";
import { serviceObject, workbookObject } from "./root";

interface Arguments {
  Arguments?: unknown[];
  ReferencedObjectPathIds?: unknown[];
}

interface ObjectPath {
  ObjectPathType: number;
  Name: string;
  ParentObjectPathId: number;
  ArgumentInfo?: Arguments;
}

interface Action {
  Id: number;
  ActionType: number;
  Name: string;
  ObjectPathId: number;
  ArgumentInfo?: Arguments;
  QueryInfo?: { Select?: string[] };
}

export interface Request {
  Actions: Action[];
  ObjectPaths: Record<number, ObjectPath>;
}

export interface Reply {
  Results: { ActionId: number; Value: unknown }[];
  TraceIds: number[];
  Error?: { Code: string; Message: string; ActionIndex: number };
}

const PATH = { workbook: 1, service: 2, method: 3, property: 4, indexer: 5, reference: 6 };
const ACTION = { instantiate: 1, load: 2, call: 3, set: 4, trace: 5 };

/** With `failAfter`, the batch fails once that many of its actions are done, or after its last. */
export function runBatch(caller: Caller, { Actions, ObjectPaths }: Request, failAfter?: number): Reply {
  const objects = new Map<number, HostObject | null>();
  const reply: Reply = { Results: [], TraceIds: [] };

  function resolve(id: number): HostObject | null {
    if (!objects.has(id)) objects.set(id, follow(ObjectPaths[id]));
    return objects.get(id) ?? null;
  }

  function present(id: number): HostObject {
    const object = resolve(id);
    if (!object) throw new Refusal("InvalidObjectPath", "A null object has no members.");
    return object;
  }

  /** An argument that is an object of the API comes as the id of its path. */
  function argumentsOf({ Arguments = [], ReferencedObjectPathIds: ids }: Arguments = {}): unknown[] {
    if (!ids) return Arguments;
    if (ids.some(Array.isArray)) throw notImplemented("objects in an array as an argument");
    return Arguments.map((argument, index) => (ids[index] ? present(Number(ids[index])) : argument));
  }

  function follow({ ObjectPathType, Name, ParentObjectPathId, ArgumentInfo }: ObjectPath): HostObject | null {
    switch (ObjectPathType) {
      case PATH.workbook:
        return workbookObject(caller);
      case PATH.service:
        return serviceObject(caller, Name);
      case PATH.method:
        return member(
          present(ParentObjectPathId),
          "call",
          Name,
        )(...argumentsOf(ArgumentInfo)) as HostObject | null;
      case PATH.property:
        return member(present(ParentObjectPathId), "get", Name)() as HostObject;
      case PATH.indexer: {
        const { type, members } = present(ParentObjectPathId);
        if (!members.item) throw notImplemented(`${type}.getItem`);
        return members.item(argumentsOf(ArgumentInfo)[0]);
      }
      case PATH.reference: {
        const kept = caller.kept.get(Name);
        if (!kept) throw new Refusal("InvalidObjectPath", "The reference has been released.");
        return kept;
      }
      default:
        throw notImplemented(`object paths of type ${ObjectPathType}`);
    }
  }

  function perform({ Id, ActionType, Name, ObjectPathId, ArgumentInfo, QueryInfo = {} }: Action): unknown {
    switch (ActionType) {
      case ACTION.instantiate: {
        const object = resolve(ObjectPathId);
        return object && { ...object.members.identity?.() };
      }
      case ACTION.load: {
        const { Select, ...others } = QueryInfo;
        if (!Select?.length || Object.keys(others).length > 0)
          throw notImplemented("any load but one of named properties");
        const object = resolve(ObjectPathId);
        return object && load(object, Select);
      }
      case ACTION.call:
        // office.js asks to keep every range, before it can know that one is a null object.
        if (Name === "_KeepReference" && !resolve(ObjectPathId)) return undefined;
        return member(present(ObjectPathId), "call", Name)(...argumentsOf(ArgumentInfo));
      case ACTION.set:
        return void member(present(ObjectPathId), "set", Name)(argumentsOf(ArgumentInfo)[0]);
      case ACTION.trace:
        return void reply.TraceIds.push(Id);
      default:
        throw notImplemented(`actions of type ${ActionType}`);
    }
  }

  try {
    for (const action of Actions.slice(0, failAfter))
      reply.Results.push({ ActionId: action.Id, Value: perform(action) ?? null });
    if (failAfter !== undefined) throw new Refusal("GeneralException", "An internal error has occurred.");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reply.Error = {
      Code: error.code,
      Message: error.message,
      ActionIndex: Math.min(reply.Results.length, Actions.length - 1),
    };
  }
  return reply;
}

type Tables = Required<Pick<HostObject["members"], "get" | "set" | "call">>;

function member<K extends keyof Tables>(
  { type, members }: HostObject,
  kind: K,
  name: string,
): Tables[K][string] {
  const table = (members[kind] ?? {}) as Tables[K];
  if (!Object.hasOwn(table, name)) throw notImplemented(`${type}.${name} (${kind})`);
  return table[name] as Tables[K][string];
}

/** Loads paths such as `name` or `protection/protected`. A collection loads them on each of its items. */
function load(object: HostObject, paths: readonly string[]): object {
  const { items, identity } = object.members;
  if (items) return { _Items: items().map((item) => load(item, paths)) };
  const loaded: Record<string, unknown> = { ...identity?.() };
  for (const head of new Set(paths.map((path) => path.split("/")[0]))) {
    const name = head[0].toUpperCase() + head.slice(1);
    if (object.type === "Worksheet" && name === "Names")
      throw invalid("a sheet's names are loaded on their own");
    const value = member(object, "get", name)();
    const tails = paths
      .filter((path) => path.startsWith(`${head}/`))
      .map((path) => path.slice(head.length + 1));
    loaded[name] = value instanceof HostObject ? load(value, tails) : value;
  }
  return loaded;
}
