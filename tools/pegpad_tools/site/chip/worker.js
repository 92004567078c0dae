// One emulated handheld, from power-on until the page ends this worker. It is either played, or
// runs one script. An error reaches the page as the worker's `error` event.

import { Machine } from './machine.js';
import { runScript } from './repl.js';
import { Runner } from './runner.js';

// rp2040js complains here of each register that it lacks.
console.warn = () => {};

let runner;

const requests = {
  play(setUp) {
    runner = new Runner(new Machine(setUp), (news) => postMessage(news));
  },

  button: ({ letter, isDown }) => runner.button(letter, isDown),

  hide: ({ isHidden }) => runner.setHidden(isHidden),

  finish() {
    runner.finish();
    postMessage({ isFinished: true });
  },

  script({ source, ...setUp }) {
    const machine = new Machine(setUp);
    postMessage({ printed: runScript(machine, source), sectors: machine.takeChanges() });
  },
};

onmessage = ({ data }) => requests[data.do](data);
