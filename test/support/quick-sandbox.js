// Jest runs each test file in a new sandbox. These two changes to how it calls `vm` make that cheaper.
const vm = require("node:vm");

const { compileFunction, createContext } = vm;

/** Jest's sandbox has a proxy for its global object, which makes every use of a global slow. */
function makeNextSandboxPlain() {
  vm.createContext = () => {
    vm.createContext = createContext;
    return createContext(vm.constants?.DONT_CONTEXTIFY);
  };
}

const scripts = new Map();

/** Jest compiles every module again for each sandbox. A `Script` is compiled once, and runs in any of them. */
function compileModulesOnce() {
  vm.compileFunction = (code, parameters, options) => {
    if (!options?.parsingContext) return compileFunction(code, parameters, options);
    const { filename, parsingContext } = options;
    if (scripts.get(filename)?.code !== code) {
      const start = `(function (${parameters.join()}) {`;
      const script = new vm.Script(`${start}${code}\n})`, { filename, columnOffset: -start.length });
      scripts.set(filename, { code, script });
    }
    return scripts.get(filename).script.runInContext(parsingContext);
  };
}

module.exports = { compileModulesOnce, makeNextSandboxPlain };
