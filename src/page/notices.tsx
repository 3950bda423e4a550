import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAMES } from "../games/catalogue";
import { VARIANT_NAMES } from "../games/variant";
import type { Start } from "../session/form";
import type { Notice } from "../session/workbook";
import type { StorageTrouble } from "./browser-store";
import type { PageServices } from "./services";

const TROUBLES: Record<StorageTrouble, string> = {
  full: "This browser's storage is full, so your latest play is not saved. You can play on, and it is saved once there is room.",
  blocked:
    "This browser blocks storage for this page. You can play on, but the game and the records end when you leave.",
};

const STORED: Partial<Record<string, string>> = {
  game: "The saved game",
  preferences: "The saved choice of settings",
};

function tell(notice: Notice & { kind: "unreadable" }): string {
  const cause = notice.reason === "newer" ? "comes from a newer Tercet; reload to update" : "is damaged";
  const rest = notice.partlySound ? " What can be read is shown." : "";
  return `${STORED[notice.what] ?? "The list of records"} ${cause} (${notice.detail}).${rest} Its data is kept in this browser, and you can play on.`;
}

export function Notices({ session, store, tab, link }: PageServices): JSX.Element {
  const { notice } = session.state;
  const [known, setKnown] = useState<StorageTrouble>();
  // Trouble that ends and comes back is news again.
  if (known && !store.trouble) setKnown(undefined);
  const goOn = (): void => {
    tab.wasOvertaken = false;
    session.report({});
  };
  return (
    <>
      {link.error && (
        <Alert isError onClose={() => link.dismiss()}>
          This link cannot be played. {link.error}
        </Alert>
      )}
      {store.trouble && store.trouble !== known && (
        <Alert isError onClose={() => setKnown(store.trouble)}>
          {TROUBLES[store.trouble]}
        </Alert>
      )}
      {notice?.kind === "unreadable" && (
        <Alert onClose={() => session.report({ notice: undefined })}>{tell(notice)}</Alert>
      )}
      {tab.wasOvertaken && (
        <Alert onClose={goOn}>
          A new game was started in another tab, in place of the one that was here.
        </Alert>
      )}
      {link.offer && <Offer session={session} link={link} start={link.offer.start} />}
    </>
  );
}

function Alert(props: { isError?: boolean; onClose: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <p class={props.isError ? "alert error" : "alert"} role="alert">
      <span>{props.children}</span>
      <button onClick={props.onClose}>OK</button>
    </p>
  );
}

function Offer({
  session,
  link,
  start,
}: Pick<PageServices, "session" | "link"> & { start: Start }): JSX.Element {
  const { kind, seed, options } = start;
  const { variant = "set" } = options;
  const title = GAMES[kind].title + (variant === "set" ? "" : `, ${VARIANT_NAMES[variant]}`);
  const isPlaying = session.state.play?.game.over === false;
  const no = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => no.current?.focus(), []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    link.dismiss();
  };
  return (
    <p class="alert" role="alert" onKeyDown={onKeyDown}>
      <span>
        This link deals {title}, seed <b>{seed}</b>.{" "}
        {isPlaying ? "Give up the game in progress, and play it?" : "Play it?"}
      </span>
      <button class="primary" onClick={() => link.accept()}>
        Yes
      </button>
      <button ref={no} onClick={() => link.dismiss()}>
        No
      </button>
    </p>
  );
}
