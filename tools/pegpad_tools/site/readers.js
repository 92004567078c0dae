// The worker in which the project's own record readers run, on Pyodide.

import { download } from './page/files.js';

let started;

async function start({ loader, runtime, wasm, standardLibrary, code, lock }) {
  // All at first, since Pyodide would wait for ever on a download that failed.
  const [{ loadPyodide }, { default: createPyodideModule }, wasmBytes, libraryBytes, codeBytes] =
    await Promise.all([
      import(loader), import(runtime), download(wasm), download(standardLibrary), download(code),
    ]);
  // Pyodide fetches by fixed names, and needs a media type that not every host gives.
  self.fetch = async (address) =>
    new Response(String(address).endsWith('.wasm') ? wasmBytes : libraryBytes, {
      headers: { 'Content-Type': 'application/wasm' },
    });
  const options = { indexURL: './', lockFileContents: lock, createPyodideModule };
  const pyodide = await loadPyodide(options);
  pyodide.unpackArchive(codeBytes, 'zip');
  return pyodide.pyimport('pegpad_tools.site.in_browser').answer;
}

onmessage = async ({ data: { files, request }, ports: [port] }) => {
  try {
    const answer = await (started ??= start(files));
    port.postMessage(JSON.parse(answer(JSON.stringify(request))));
  } catch (error) {
    port.postMessage({ failure: error.message.trim().split('\n').at(-1) });
  }
};
