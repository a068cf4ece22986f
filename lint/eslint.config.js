// The page's scripts are ES2019 modules with import(), which iOS 15 and Chromium 76 both read.

import js from "@eslint/js";
import typedParser from "@typescript-eslint/parser";
import supportedApi from "./supported-api.js";

const TOO_NEW = [
  "ChainExpression",
  "LogicalExpression[operator='??']",
  "AssignmentExpression[operator=/^(\\?\\?|\\|\\||&&)=$/]",
  "PropertyDefinition",
  "PrivateIdentifier",
  "StaticBlock",
  "ExportAllDeclaration[exported]",
  "AwaitExpression:not(:function AwaitExpression)",
  "Literal[regex.pattern=/\\(\\?<[=!]/]",
];

export default [
  js.configs.recommended,
  { rules: { "no-undef": "off" } }, // tsc knows the browser's globals
  {
    ignores: ["**/too-old.js", "tests/**"],
    languageOptions: { parser: typedParser, parserOptions: { project: "tsconfig.json" } },
    plugins: { starbox: { rules: { "supported-api": supportedApi } } },
    rules: {
      "starbox/supported-api": "error",
      "no-restricted-syntax": [
        "error",
        ...TOO_NEW.map((selector) => ({ selector, message: "Too new for iOS 15 or Chromium 76." })),
        { selector: "TemplateLiteral TemplateLiteral", message: "The minifier cannot nest these." },
      ],
      "no-nested-ternary": "error",
      eqeqeq: "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["**/too-old.js"],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
    },
  },
];
