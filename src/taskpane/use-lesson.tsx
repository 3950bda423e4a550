import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CardStyle } from "../sheets/card-style";
import { onDemand } from "./on-demand";

const Lesson = onDemand(() => import(/* webpackChunkName: "lesson" */ "./lesson"));

/** Gives the button that opens the lesson, and while that is open, the lesson. */
export function useLesson(cardStyle: CardStyle): [button: JSX.Element, lesson: JSX.Element | false] {
  // Undefined until it is first opened, so that the button takes the focus only on the way back.
  const [isOpen, setOpen] = useState<boolean>();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isOpen === false) button.current?.focus();
  }, [isOpen]);
  return [
    <button ref={button} type="button" onClick={() => setOpen(true)}>
      Learn the rule
    </button>,
    !!isOpen && <Lesson cardStyle={cardStyle} onClose={() => setOpen(false)} />,
  ];
}
