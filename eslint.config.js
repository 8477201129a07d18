import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv*", "dist", "build"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, chrome: "readonly" } },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Page text stays text: build elements with h().",
        })),
      ],
    },
  },
  // Injected scripts cannot be modules. Each declares one global, in the extension's own world.
  { files: ["extension/page/*.js"], languageOptions: { sourceType: "script" } },
];
