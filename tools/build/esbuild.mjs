// Bundles and minifies one script or stylesheet. The options arrive as JSON on standard input.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const { outputFiles } = await build({
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  legalComments: "none",
  preserveSymlinks: true,
  ...JSON.parse(readFileSync(0, "utf8")),
});
process.stdout.write(outputFiles[0].contents);
