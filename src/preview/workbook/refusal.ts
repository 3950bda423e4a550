/** What Excel would refuse, with the error code that office.js reports for it. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const invalid = (what: string): Refusal =>
  new Refusal("InvalidArgument", `The argument is invalid: ${what}.`);

export const denied = (why: string): Refusal => new Refusal("AccessDenied", `You cannot do that: ${why}.`);

export const notFound = (what: string): Refusal => new Refusal("ItemNotFound", `There is no ${what}.`);

export const notImplemented = (member: string): Refusal =>
  new Refusal("NotImplemented", `The stand-in does not implement ${member}.`);
