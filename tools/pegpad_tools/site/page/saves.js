// The files in the handheld's saves folder, by their names, in base64. `run` runs Python on it.

const STORAGE = `
from binascii import a2b_base64, b2a_base64
from pegpad_boards.storage.files import FileStorage
storage = FileStorage()
`;

export async function readSaves(run) {
  const printed = await run(`${STORAGE}
for name in storage.names():
    print(name, b2a_base64(storage.read(name, 1 << 16)).decode(), end="")
`);
  return Object.fromEntries(printed.split('\n').filter(Boolean).map((line) => line.split(' ')));
}

export function writeSaves(run, saves) {
  const write = ([name, data]) => `storage.write("${name}", a2b_base64("${data}"))\n`;
  return run(STORAGE + Object.entries(saves).map(write).join(''));
}
