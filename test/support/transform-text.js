/** Gives tests a file's text as its default export, as webpack's `asset/source` does. */
exports.process = (text) => ({
  code: `exports.__esModule = true; exports.default = ${JSON.stringify(text)};`,
});
