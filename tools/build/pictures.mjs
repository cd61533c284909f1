// Draws an SVG as a PNG. The job arrives as JSON on standard input.
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const { svg, width, fonts } = JSON.parse(readFileSync(0, "utf8"));
await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const picture = new Resvg(svg, {
  fitTo: { mode: "width", value: width },
  font: { fontBuffers: fonts.map((path) => readFileSync(path)) },
});
process.stdout.write(picture.render().asPng());
