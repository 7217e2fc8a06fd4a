// The module and the built-in word lists, from wherever the package lies.

const modules = new Map<string, WebAssembly.Module>();

/** Engines share the compiled code, and nothing else. */
export async function loadModule(url: string): Promise<WebAssembly.Module> {
  const module = modules.get(url) ?? (await load(url, (bytes) => WebAssembly.compile(bytes)));
  modules.set(url, module);
  return module;
}

/** Any failure, in `use` too, names the address. */
export async function load<T>(
  url: string,
  use: (bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>,
): Promise<T> {
  try {
    return await use(await read(url));
  } catch (cause) {
    throw new Error(`cannot load ${url}: ${(cause as Error).message}`, { cause });
  }
}

async function read(url: string): Promise<Uint8Array<ArrayBuffer>> {
  // Node's `fetch` reads no files. An `import` of `node:fs` would trouble bundlers for the browser.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && url.startsWith("file:")) return files.readFile(new URL(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answers ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
