// What the Board of plain Set and those of the variants agree on.

/** The places above the message. A larger deck's go on below it. */
export const UPPER_PLACES = 81;

/** A line across the Board holds about this many characters, divided by their size in points. */
export const LINE_LENGTH = 1400;

export const LEAST_MESSAGE_SIZE = 9;
