// Joins the WebAssembly's data into fewer parts, since each one costs every start some time.

// The linker parts the data at much shorter gaps.
const PARTS = /[^\0](?:\0{0,63}[^\0])*/g;

export function slimData(module) {
  const segments = Array.from({ length: module.getNumDataSegments() }, (_, index) =>
    module.getDataSegmentInfo(module.getDataSegmentByIndex(index)),
  );
  const memory = Buffer.alloc(segments.at(-1).offset + segments.at(-1).data.byteLength);
  for (const { offset, data } of segments) memory.set(new Uint8Array(data), offset);
  const parts = [...memory.toString("latin1").matchAll(PARTS)].map((part) => ({
    offset: module.i32.const(part.index),
    data: Buffer.from(part[0], "latin1"),
  }));
  const { initial, max } = module.getMemoryInfo();
  module.setMemory(initial, max, null, parts);
}
