// Runs one bot. It has no origin and no network, and is told only what the bot's seat may know.
import { javascriptRunner } from './javascript.ts';
import { Pipes } from './pipes.ts';
import { bootPython, canWait } from './python.ts';
import type { Boot, Question, Report, Runner } from './talk.ts';

function serve(port: MessagePort, run: Runner): void {
  const report = port.postMessage.bind(port);
  let pipes: Pipes;
  let give: (line: string) => void;
  port.onmessage = ({ data: { start, line, isEager } }: MessageEvent<Question>) => {
    if (start) {
      pipes?.close();
      pipes = new Pipes(report);
    }
    if (!pipes.owe(isEager)) return;
    if (start) give = run(start, pipes);
    if (!pipes.isClosed) give(line);
  };
}

self.onmessage = ({ ports }) => {
  const port = ports[0]!;
  port.onmessage = async ({ data }: MessageEvent<Boot>) => {
    try {
      const python = data.python && (await bootPython(data.python, data.snapshot));
      serve(port, python?.run ?? javascriptRunner);
      const booted = { canWait: !python || canWait, snapshot: python?.snapshot };
      port.postMessage({ booted } satisfies Report);
    } catch (error) {
      console.warn(error);
      port.postMessage({ booted: false } satisfies Report);
    }
  };
};
