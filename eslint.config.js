import js from "@eslint/js";
import globals from "globals";

/** Names from a level must stay text, so nothing may turn a string into markup or code. */
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "createContextualFragment", "srcdoc"];

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    files: ["crates/sneakpath-studio/web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property }))],
    },
  },
  {
    // These run in Node, and hand functions to the page.
    files: ["browser/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, viewer: false, editor: false } },
  },
];
