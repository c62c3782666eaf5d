import { checkBuild } from '../server/reload.ts';

/** Web workers of one script. One that has finished keeps its tables, so it is used again. */
export class WorkerPool<Question, Message> {
  readonly #idle: Worker[] = [];
  readonly #start: () => Worker;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  /** Resolves to the worker's first message, apart from those that `isProgress` takes. */
  ask(
    question: Question,
    signal: AbortSignal,
    isProgress?: (message: Message) => boolean,
  ): Promise<Message> {
    const worker = this.#idle.pop() ?? this.#start();
    return new Promise((resolve, reject) => {
      // A busy worker reads no messages, so the only way to stop one is to end it.
      function giveUp(): void {
        worker.terminate();
        reject(new Error('its program could not be loaded, or stopped.'));
      }
      signal.addEventListener('abort', giveUp);
      worker.onerror = () => {
        // An upgrade takes away the script of a page that was open before it.
        checkBuild();
        giveUp();
      };
      worker.onmessage = ({ data }: MessageEvent<Message>) => {
        if (isProgress?.(data)) return;
        signal.removeEventListener('abort', giveUp);
        this.#idle.push(worker);
        resolve(data);
      };
      worker.postMessage(question);
    });
  }
}
