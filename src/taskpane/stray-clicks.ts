/**
 * Drops the rest of a double click whose button went away at the first click, as Play and Yes do. It would press
 * whatever has taken the button's place. Gives the function that stops this.
 */
export function dropStrayClicks(): () => void {
  let first: Element | null | undefined;
  const onClick = (event: MouseEvent): void => {
    // Enter in a field, and a script, click with a detail of 0.
    if (event.detail < 2) first = (event.target as Element).closest("button");
    else if (first?.isConnected === false) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  document.addEventListener("click", onClick, true);
  return () => document.removeEventListener("click", onClick, true);
}
