// Uses the door for a test, as whichever user and in whatever environment it was started.
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { chooseSandbox } from '../../src/submissions/sandbox/choice.ts';
import { finish, runBuild, runSetup } from '../../src/submissions/sandbox/run.ts';
import { start } from '../../src/submissions/sandbox/start.ts';

const TIME = { seconds: 60 };
let sandbox: unknown;

const calls = {
  async choose(options, job) {
    sandbox = await chooseSandbox(options, job);
    return sandbox !== null;
  },
  run: (program) => finish(start({ ...program, sandbox }), TIME),
  build: (program) => runBuild({ ...program, sandbox }, TIME),
  setup: (program) => runSetup({ ...program, sandbox }, TIME),

  /** Waits for so many ports, and asks each for its page. */
  async serve(program, ports) {
    const running = start({ ...program, sandbox });
    while ((await running.listeners()).length < ports) await sleep(25);
    const pages = (await running.listeners()).map(async (listener) => {
      const socket = await running.connect(listener);
      const answer = await new Promise((resolve) =>
        get({ createConnection: () => socket }, resolve),
      );
      return { ...listener, page: await text(answer) };
    });
    const answers = await Promise.all(pages);
    running.kill();
    await running.ended;
    const afterwards = await running.connect(answers[0]).catch(({ code }) => code);
    return { answers, afterwards };
  },
};

process.on('disconnect', () => process.exit());
process.on('message', ({ id, call, args }) => {
  Promise.resolve()
    .then(() => calls[call](...args))
    .then(
      (value) => process.send({ id, value }),
      ({ message }) => process.send({ id, message }),
    );
});
