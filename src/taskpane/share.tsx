import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { View } from "../games/game";
import { shareLine } from "../session/share-line";
import type { GameServices } from "./services";

const isOnThisComputer = (url: string): boolean =>
  ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);

/** A finished game's line, ready to copy. */
export function Share({
  view,
  session,
  pageUrl,
}: Pick<GameServices, "session" | "pageUrl"> & { view: View }): JSX.Element {
  const { beginning, elapsed } = session;
  const line = useMemo(() => beginning && shareLine(beginning, view, elapsed, pageUrl), [view.finds]);
  const field = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState("");

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(line ?? "");
      setNews(
        isOnThisComputer(pageUrl)
          ? "Copied. The link works only on this computer, where Tercet is running."
          : "Copied.",
      );
    } catch {
      // A host may not let a pane write to the clipboard.
      setNews("The line is selected. Copy it with Ctrl+C or ⌘C.");
    }
  }

  return (
    <div class="share">
      <div class="row">
        <input
          ref={field}
          readOnly
          aria-label="Line to share"
          value={line}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button class="go" onClick={() => void copy()}>
          Copy result
        </button>
      </div>
      <p class="faint lines" aria-live="polite">
        {news}
      </p>
    </div>
  );
}
