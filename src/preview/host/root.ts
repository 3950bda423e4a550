// The objects that a request can start from: the workbook, and Office's own services.
import { notFound, notImplemented } from "../workbook/refusal";
import { checkedSetting, requireWritable } from "../workbook/workbook";
import { type Caller, HostObject, oneOf, text } from "./member";
import { namesObject } from "./names";
import { worksheetsObject } from "./worksheet";

export function workbookObject(caller: Caller): HostObject {
  const { book } = caller.session;
  return new HostObject("Workbook", {
    get: {
      ReadOnly: () => book.readOnly,
      Worksheets: () => worksheetsObject(caller),
      Names: () => namesObject(caller),
      Settings: () => settingsObject(caller),
      Protection: () =>
        new HostObject("WorkbookProtection", { get: { Protected: () => book.structureProtected } }),
    },
    call: { _RemoveReference: (id) => void caller.kept.delete(text(id)) },
  });
}

function settingsObject({ session }: Caller): HostObject {
  const { book } = session;
  const settingObject = (key: unknown): HostObject => {
    const name = text(key);
    if (!Object.hasOwn(book.settings, name)) throw notFound(`setting "${name}"`);
    return new HostObject("Setting", {
      identity: () => ({ _Id: name }),
      get: { Key: () => name, Value: () => book.settings[name] },
      call: {
        Delete() {
          requireWritable(book);
          session.make({ kind: "settingDeleted", key: name });
        },
      },
    });
  };
  return new HostObject("SettingCollection", {
    item: settingObject,
    items: () => Object.keys(book.settings).map(settingObject),
    call: {
      Add(key, value) {
        requireWritable(book);
        session.make({ kind: "setting", key: checkedSetting(book, key, value), value });
        return settingObject(key);
      },
    },
  });
}

export function serviceObject(caller: Caller, name: string): HostObject {
  const { book } = caller.session;
  const services: Record<string, HostObject["members"]["call"]> = {
    "Microsoft.InternalService.AddinInternalService": { NotifyActionHandlerReady: () => undefined },
    "Microsoft.AppRuntime.AppRuntimePersistenceService": {
      SetAppRuntimeStartState(state) {
        requireWritable(book);
        const startsAddIn = oneOf(["Background", "Inactive"], state) === "Background";
        caller.session.make({ kind: "flags", flags: { startsAddIn } });
      },
    },
    "Microsoft.AppRuntime.AppRuntimeService": {
      SetAppRuntimeState(state) {
        if (state !== "Visible") throw notImplemented("hiding the pane");
        caller.showPane();
      },
    },
  };
  if (!Object.hasOwn(services, name)) throw notImplemented(name);
  return new HostObject(name, { call: services[name] });
}
