// Named pieces in one file: a line of JSON with each name and size, then the pieces end to end.

export function pack(pieces) {
  const index = JSON.stringify([...pieces].map(([name, bytes]) => [name, bytes.length]));
  return new Blob([index, "\n", ...pieces.values()]);
}

export function unpack(archive) {
  let end = archive.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(archive.subarray(0, end)));
  return new Map(index.map(([name, size]) => [name, archive.subarray(end, (end += size))]));
}
