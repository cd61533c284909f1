// Fetch the site's files, with errors that tell a bad connection from a fault.

export class DownloadError extends Error {
  constructor(url, cause) {
    super(`${url.pathname.split("/").pop()}: ${cause.message}`, { cause });
  }
}

export function importModule(url) {
  return import(url).catch((error) => {
    // Browsers report a module that did not arrive as a TypeError.
    throw error instanceof TypeError ? new DownloadError(url, error) : error;
  });
}

/** Fetch `url` and return what `read` makes of the response. `onBytes` hears of each chunk. */
export async function download(url, read, onBytes) {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const counted = onBytes && count(response.clone(), onBytes);
    return (await Promise.all([read(response), counted]))[0];
  } catch (error) {
    throw error instanceof WebAssembly.CompileError ? error : new DownloadError(url, error);
  }
}

async function count(response, onBytes) {
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) onBytes(chunk.value.length);
}
