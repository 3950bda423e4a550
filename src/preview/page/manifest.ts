export interface RibbonButton {
  id: string;
  label: string;
  tip: string;
  icon: string;
  /** Absent on the button that shows the pane. */
  functionName?: string;
}

export interface Manifest {
  title: string;
  page: string;
  buttons: RibbonButton[];
}

/** Where the preview's server has the files that the manifest gives an HTTPS address for. */
const local = (url: string): string => new URL(`addin${new URL(url).pathname}`, document.baseURI).href;

export async function readManifest(): Promise<Manifest> {
  const xml = new DOMParser().parseFromString(await (await fetch("manifest.xml")).text(), "text/xml");
  const defaultOf = (element: Element | null): string => {
    const value = element?.getAttribute("DefaultValue");
    if (!value) throw new Error("The manifest lacks a label, an icon or an address.");
    return value;
  };
  const resource = (control: Element, selector: string): string =>
    defaultOf(
      xml.querySelector(`Resources [id="${control.querySelector(selector)?.getAttribute("resid")}"]`),
    );
  return {
    title: defaultOf(xml.querySelector("DisplayName")),
    page: local(defaultOf(xml.querySelector("DefaultSettings SourceLocation"))),
    buttons: [...xml.querySelectorAll("Control")].map((control) => ({
      id: control.id,
      label: resource(control, "Label"),
      tip: resource(control, "Description"),
      icon: local(resource(control, 'Image[size="32"]')),
      functionName: control.querySelector("FunctionName")?.textContent ?? undefined,
    })),
  };
}
