// Run from the top of the repository, as .ci/web does, so that it covers every script.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/node_modules/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["src/**"], languageOptions: { globals: globals.node } },
  // Parts of a browser test run in the page.
  { files: ["tests/web/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text must stay text.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportDeclaration[source.value=/^[^.]/], ImportExpression",
          message: "A page embeds only the modules that it imports statically, by a relative path.",
        },
      ],
    },
  },
];
