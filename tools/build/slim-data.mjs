// Takes out of the WebAssembly's data the tables of the East Asian codecs, whose code has gone.

// A table's index has an entry for each row: an address, and its first and last columns.
const ENTRY_BYTES = 8;
const CELL_BYTES = 2;
// Rows that lie end to end for this long are no accident.
const SHORTEST_TABLE = 4096;
const WIDEST_GAP = 8192;
// The linker parts the data at much shorter gaps, and each part costs every start some time.
const PARTS = /[^\0](?:\0{0,63}[^\0])*/g;

export function slimData(module) {
  const segments = Array.from({ length: module.getNumDataSegments() }, (_, index) =>
    module.getDataSegmentInfo(module.getDataSegmentByIndex(index)),
  );
  const memory = Buffer.alloc(segments.at(-1).offset + segments.at(-1).data.byteLength);
  for (const { offset, data } of segments) memory.set(new Uint8Array(data), offset);
  for (const { from, to } of findTables(memory)) memory.fill(0, from, to);
  const parts = [...memory.toString("latin1").matchAll(PARTS)].map((part) => ({
    offset: module.i32.const(part.index),
    data: Buffer.from(part[0], "latin1"),
  }));
  const { initial, max } = module.getMemoryInfo();
  module.setMemory(initial, max, null, parts);
}

function findTables(memory) {
  const tables = [];
  for (let at = 0; at < memory.length; at += 4) {
    const table = tableAt(memory, at);
    if (table.to - table.from >= SHORTEST_TABLE) tables.push(table);
  }
  // The codecs were linked side by side, so a table far from the others is something else.
  tables.sort((one, other) => one.from - other.from);
  if (tables.slice(1).some(({ from }, n) => from - tables[n].to > WIDEST_GAP)) {
    throw new Error("The codecs' tables are not where they were expected.");
  }
  return tables;
}

/** The rows that lie end to end, if the bytes from here on are read as an index. */
function tableAt(memory, start) {
  const table = {};
  for (let at = start; at + ENTRY_BYTES <= memory.length; at += ENTRY_BYTES) {
    const address = memory.readUInt32LE(at);
    const [first, last, padding] = [memory[at + 4], memory[at + 5], memory.readUInt16LE(at + 6)];
    if (table.to && !address && !last && !padding) continue;
    if (!address || padding || first > last || address !== (table.to ?? address)) break;
    table.from ??= address;
    table.to = address + CELL_BYTES * (last - first + 1);
  }
  return table;
}
