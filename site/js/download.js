// Fetch the site's files, with errors that tell a bad connection from a fault.

/** The site's root. Every bundled script is one folder below it. */
export const root = new URL("..", import.meta.url);
export const locate = (address) => new URL(address, root);

/** The service worker's cache. Where there is no service worker, the page fills it. */
export const FILES = `yutnori:files:${root.pathname}`;

const LONGEST_SILENCE_S = 30;

/** Nothing goes to the network before `open` resolves. `onChange` hears of the other two. */
export const line = { open: undefined, onChange: undefined, received: 0, awaited: new Set() };

function setAwaited(url, awaited) {
  line.awaited[awaited ? "add" : "delete"](url);
  line.onChange?.();
}

export class DownloadError extends Error {
  constructor(url, cause) {
    super(`${url.pathname.split("/").pop()}: ${cause.message}`, { cause });
  }
}

/** What `read` makes of a file: from the device if it is there and whole, else from the host. */
export async function download(address, read) {
  const url = locate(address);
  let kept;
  try {
    kept = await caches.match(url, { cacheName: FILES });
    if (kept) return await read(kept);
  } catch {
    // Storage is denied, or this copy is damaged.
    if (kept) await (await caches.open(FILES)).delete(url);
  }
  await line.open;
  const stop = new AbortController();
  const watch = whenSilent(() => line.awaited.has(url) && stop.abort(new Error("stalled")));
  try {
    setAwaited(url, true);
    const response = await fetch(url, { signal: stop.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    count(url, response.clone()).catch(() => {}); // `read` meets the same fault.
    return await read(response);
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) throw error;
    throw new DownloadError(url, stop.signal.reason ?? error);
  } finally {
    clearInterval(watch);
    setAwaited(url, false);
  }
}

/** Seconds are counted as they tick, so that a phone's time asleep is not among them. */
function whenSilent(then) {
  let [seen, seconds] = [line.received, 0];
  return setInterval(() => {
    [seen, seconds] = [line.received, seen === line.received ? seconds + 1 : 0];
    if (seconds === LONGEST_SILENCE_S) then();
  }, 1000);
}

/** From a copy, since Chromium keeps compiled code only for a response as it was fetched. */
async function count(url, { body }) {
  const write = (chunk) => {
    line.received += chunk.length;
    line.onChange?.();
  };
  await body.pipeTo(new WritableStream({ write }));
  // Compiling may go on for a long while after the last byte.
  setAwaited(url, false);
}

/** Add an element that fetches a file by itself. */
function load(tag, url, attributes) {
  const element = Object.assign(document.createElement(tag), attributes);
  document.head.append(element);
  setAwaited(url, true);
  return new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = () => reject(new DownloadError(url, new Error("not loaded")));
  }).finally(() => setAwaited(url, false));
}

export const loadScript = (address, src = locate(address)) => load("script", src, { src });

export const loadStylesheet = (address, href = locate(address)) =>
  load("link", href, { rel: "stylesheet", href });
