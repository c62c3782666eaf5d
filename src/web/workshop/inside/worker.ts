// Runs one bot. It has no origin and no network, and is told only what the bot's seat may know.
import { javascriptRunner } from './javascript.ts';
import { Pipes } from './pipes.ts';
import { canWait, pythonRunner } from './python.ts';
import type { Boot, Question, Report, Runner } from './talk.ts';

function serve(port: MessagePort, run: Runner): void {
  const report = port.postMessage.bind(port);
  let pipes: Pipes;
  let give: (line: string) => void;
  port.onmessage = ({ data: { start, line } }: MessageEvent<Question>) => {
    if (start) {
      pipes?.close();
      pipes = new Pipes(report);
    }
    if (!pipes.owe()) return;
    if (start) give = run(start, pipes);
    if (!pipes.isClosed) give(line);
  };
}

self.onmessage = ({ ports }) => {
  const port = ports[0]!;
  port.onmessage = async ({ data: { python } }: MessageEvent<Boot>) => {
    try {
      serve(port, python ? await pythonRunner(python) : javascriptRunner);
      port.postMessage({ booted: { canWait: !python || canWait } } satisfies Report);
    } catch (error) {
      console.warn(error);
      port.postMessage({ booted: false } satisfies Report);
    }
  };
};
