import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";
import typescript from "typescript-eslint";

const sources = ["src/**/*.{ts,tsx}"];

// The oldest browsers that we support are Chrome 88 and Safari 14.1. Both have all of ES2021, and
// neither has all of ES2022.
export default [
  js.configs.recommended,
  ...typescript.configs.recommended,
  { ...compat.configs["flat/recommended"], files: sources },
  { ...esx.configs["flat/restrict-to-es2021"], files: sources },
  {
    files: sources,
    languageOptions: { globals: globals.browser },
    // Without this setting, newer methods such as `.at()` are noticed only on a literal.
    settings: { "es-x": { aggressive: true } },
    // A class's fields only declare their types, and are gone from the build.
    rules: { "es-x/no-class-instance-fields": "off", "es-x/no-class-fields": "off" },
  },
  { files: ["tests/**", "*.js", ".*.cjs"], languageOptions: { globals: globals.node } },
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": ["error", { destructuring: "all" }],
      // JSON from the server, the store or a file has no type until it has been checked.
      "@typescript-eslint/no-explicit-any": "off",
      "@typescript-eslint/no-unused-vars": "off", // The compiler reports those.
    },
  },
];
