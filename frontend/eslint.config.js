import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";

const scripts = ["src/**/*.{js,jsx}"];

// The floor is Chrome 88 and Safari 14.1. Both have all of ES2021, and neither all of ES2022.
export default [
  js.configs.recommended,
  { ...compat.configs["flat/recommended"], files: scripts },
  { ...esx.configs["flat/restrict-to-es2021"], files: scripts },
  {
    files: scripts,
    languageOptions: {
      ecmaVersion: 2021,
      globals: globals.browser,
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
    // Without types, `.at()` and its like are otherwise seen only on a literal.
    settings: { "es-x": { aggressive: true } },
  },
  { files: ["tests/**/*.js", "*.js"], languageOptions: { globals: globals.node } },
  // ESLint does not see that JSX uses a component. TypeScript does, and reports what is unused.
  { files: ["**/*.jsx"], rules: { "no-unused-vars": "off" } },
  { rules: { eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }] } },
];
