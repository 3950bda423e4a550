/** A Deck program, bundled as its text. */
declare module "*.deck" {
  const source: string;
  export default source;
}
