// A browser that lacks these does well without them: each has a fallback, or only adds polish.
const harmless = [
  "css-containment",
  "css-focus-visible",
  "css-touch-action",
  "viewport-unit-variants",
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: harmless, ignorePartialSupport: true },
    ],
  },
};
