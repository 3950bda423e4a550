import type { Traffic } from "../host/traffic";

/** Counts each script that a page asks for as pending, until it has run or failed, or the page has gone. */
export function countScripts(page: Window, traffic: Traffic): void {
  const count = (script: Node): void => {
    const end = traffic.begin();
    script.addEventListener("load", end);
    script.addEventListener("error", end);
    page.addEventListener("pagehide", end);
  };
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node.nodeName === "SCRIPT" && (node as HTMLScriptElement).src) count(node);
  }).observe(page.document.head, { childList: true });
}
