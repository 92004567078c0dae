// Runs Python on a machine that nobody is playing, through the raw REPL, as the PC's tools do.

const [CTRL_A, CTRL_C, CTRL_D] = ['\x01', '\x03', '\x04'];
const RAW_PROMPT = 'raw REPL; CTRL-B to exit\r\n>';
const LONGEST_MS = 120_000;
const ATTEMPT_MS = 50;

/** Returns what it printed. */
export function runScript(machine, source) {
  const { serial } = machine.chip;
  const send = (text) => serial.send(new TextEncoder().encode(text));
  const decoder = new TextDecoder();
  let printed = '';
  const runUntil = (isDone) => {
    while (!isDone()) {
      if (machine.ms > LONGEST_MS) throw new Error('the emulated handheld does not answer');
      machine.step();
      for (const bytes of serial.received.splice(0)) {
        printed += decoder.decode(bytes, { stream: true });
      }
    }
  };

  // By its first frame it has found its disk, or made one.
  runUntil(() => serial.connected && machine.panel.isChanged);
  while (!printed.endsWith(RAW_PROMPT)) {
    for (const key of [CTRL_C, CTRL_A]) {
      const end = machine.ms + ATTEMPT_MS;
      send(`\r${key}`);
      runUntil(() => machine.ms > end);
    }
  }
  printed = '';
  send(source + CTRL_D);
  runUntil(() => printed.endsWith(`${CTRL_D}>`));
  const [output, error] = printed.slice('OK'.length).replaceAll('\r', '').split(CTRL_D);
  if (error) throw new Error(error.trim().split('\n').at(-1));
  return output;
}
