import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { countPeople } from "../tabs/person";
import type { Session } from "../workbook/session";
import { User } from "../workbook/user";

export interface SharingProps {
  session: Session;
  /** The number of this tab's person. */
  person: number;
  isOnline: boolean;
  startAfresh: () => void;
}

/** Nothing tells a page that another has let go of its lock, so the people are counted again and again. */
const COUNTING_INTERVAL = 500;

/** Who has the workbook open, and the commands that concern all of it. */
export function Sharing({ session, person, isOnline, startAfresh }: SharingProps): JSX.Element {
  const [people, setPeople] = useState<number>();
  useEffect(() => {
    let isShown = true;
    const count = (): void => {
      if (!isShown) return;
      void countPeople().then(setPeople);
      session.document.clock.after(COUNTING_INTERVAL, count);
    };
    count();
    return () => (isShown = false);
  }, [session]);

  const user = new User(session);
  const isShared = people !== undefined && people > 1;
  const empty = (): void => {
    if (confirm(`Throw this workbook away${isShared ? ", for everyone," : ""} and start an empty one?`))
      startAfresh();
  };
  return (
    <div class="sharing" role="group" aria-label="Workbook">
      <span>
        {isShared ? `${people} have this open. You are person ${person}.` : "Only you have this open."}
      </span>
      <label>
        <input
          type="checkbox"
          role="switch"
          checked={!isOnline}
          onChange={() => (isOnline ? user.goOffline() : user.goOnline())}
        />
        Offline
      </label>
      <a href={location.href} target="_blank" rel="noopener">
        Open a coauthor's tab
      </a>
      <button onClick={empty}>Empty workbook</button>
    </div>
  );
}
