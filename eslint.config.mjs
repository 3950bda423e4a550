import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

const OFFICE = ["Office", "OfficeExtension", "OfficeRuntime", "Excel", "CustomFunctions"];
const WORLD = ["window", "document", "navigator", "localStorage", "fetch", "process", "console", "crypto"];
const CLOCK = ["Date", "performance", "setTimeout", "setInterval", "requestAnimationFrame"];

export default ts.config(
  { ignores: ["dist"] },
  js.configs.recommended,
  { files: ["**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
  { files: ["{test,bench}/**/*.ts"], extends: [ts.configs.recommended] },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["src/excel/**"],
    rules: { "no-restricted-globals": ["error", ...OFFICE] },
  },
  // The add-in is given its clock by main.ts.
  { files: ["src/excel/**/*.ts"], rules: { "no-restricted-globals": ["error", ...CLOCK] } },
  {
    files: ["src/{taskpane,page}/**/*.{ts,tsx}"],
    ignores: ["src/page/worker.ts"],
    rules: { "no-restricted-globals": ["error", ...OFFICE, ...CLOCK] },
  },
  {
    files: ["src/{text,cards,games,solver,odds,deck,save,sheets,session,together,print}/**/*.{ts,tsx}"],
    rules: {
      "no-restricted-globals": ["error", ...OFFICE, ...WORLD, ...CLOCK],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
