import type { BotLanguage } from '../../../kit/source.ts';
import { checkBuild } from '../../server/reload.ts';
import {
  type Boot,
  EARLY_PRINTS,
  KEPT_PRINTED,
  type Question,
  type Report,
} from '../inside/talk.ts';
import workerUrl from '../inside/worker.ts?worker&url';
import { CannotRun } from './cannot-run.ts';
import { pythonFiles } from './python-files.ts';

const TICK_MS = 250;
/** A longer gap between ticks was sleep or a frozen tab, and is not held against a bot. */
const LONGEST_TICK_MS = 1000;
/** A frame that answers no pulse for this long has lost its process. */
const DEATH_MS = 5000;
const LOAD_SECONDS = 30;
const BOOT_SECONDS = 120;

/** What a worker said, or why it said nothing. */
export interface Heard extends Report {
  readonly silence?: 'timeout' | 'died' | 'closed';
}

/** The browser ended a frame's process. Frames may share one, so another's bot may be the cause. */
export class FrameDied extends Error {}

/**
 * A hidden frame with one worker, for one bot. The frame has no origin, so the browser gives it none
 * of the app's storage, and its policy allows no request.
 */
export class Frame {
  static #snapshot: Promise<Blob | undefined> | undefined;
  readonly #element = document.createElement('iframe');
  readonly #talk = new MessageChannel();
  readonly #pulse = new MessageChannel();
  readonly #closed = new AbortController();
  #wait:
    | { leftMs: number; reports: number; printed: string; settle(heard: Heard): void }
    | undefined;
  #silentMs = 0;
  #hasLoaded = false;
  /** Whether a program in it can wait for standard input. */
  canWait = false;

  static async open(language: BotLanguage): Promise<Frame> {
    const boot = language === 'python' ? await Frame.#pythonBoot() : {};
    const frame = new Frame();
    await frame.#boot(boot);
    return frame;
  }

  /**
   * Python's slow first start is in a frame that never runs a bot. It gives the snapshot for the
   * others, and stays, because the browser keeps what it has compiled only while a frame uses it.
   */
  static async #pythonBoot(): Promise<Boot> {
    const python = await pythonFiles();
    Frame.#snapshot ??= new Frame().#boot({ python }).catch((error: unknown) => {
      Frame.#snapshot = undefined;
      throw error;
    });
    return { python, snapshot: await Frame.#snapshot };
  }

  private constructor() {
    let last = performance.now();
    const ticking = setInterval(() => {
      const now = performance.now();
      this.#tick(Math.min(now - last, LONGEST_TICK_MS));
      last = now;
    }, TICK_MS);
    this.#closed.signal.onabort = () => clearInterval(ticking);
    this.#talk.port1.onmessage = ({ data }) => this.#hear(Object(data));
    this.#pulse.port1.onmessage = () => {
      this.#silentMs = 0;
      if (this.#wait && this.#wait.leftMs <= 0) this.#settle({ silence: 'timeout' });
    };
  }

  get seemsDead(): boolean {
    return this.#silentMs > DEATH_MS / 2;
  }

  ask(question: Question | Boot, seconds: number): Promise<Heard> {
    this.#talk.port1.postMessage(question);
    return this.#listen(seconds);
  }

  close(): void {
    this.#closed.abort();
    this.#settle({ silence: 'closed' });
    for (const { port1 } of [this.#talk, this.#pulse]) port1.close();
    this.#element.remove();
  }

  /** Resolves to Python's snapshot. */
  async #boot(boot: Boot): Promise<Blob | undefined> {
    try {
      await this.#load(await workerScript());
      const { booted, silence } = await this.ask(boot, BOOT_SECONDS);
      if (silence === 'died') throw new FrameDied();
      if (!booted) throw new CannotRun('no-frame');
      this.canWait = booted.canWait;
      return booted.snapshot;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  async #load(script: string): Promise<void> {
    const element = this.#element;
    const greet = ({ source, origin }: MessageEvent): void => {
      // It has an origin if a proxy dropped the server's header, and must then be given no bot.
      if (source === element.contentWindow)
        this.#settle({ booted: origin === 'null' && { canWait: false } });
    };
    addEventListener('message', greet, { signal: this.#closed.signal });
    // The `sandbox` attribute would keep the service worker from answering. The header does not.
    Object.assign(element, { src: '/bot-frame.html', hidden: true });
    document.body.append(element);
    if (!(await this.#listen(LOAD_SECONDS)).booted) throw new CannotRun('no-frame');
    element.contentWindow!.postMessage(script, '*', [this.#pulse.port2, this.#talk.port2]);
    this.#hasLoaded = true;
  }

  #listen(seconds: number): Promise<Heard> {
    if (this.#closed.signal.aborted) return Promise.resolve({ silence: 'closed' });
    return new Promise((settle) => {
      this.#wait = { leftMs: seconds * 1000, reports: 0, printed: '', settle };
    });
  }

  /** Whatever comes from the worker may have been made up by the bot. */
  #hear({ booted, printed = '', answer, ending }: Report): void {
    const wait = this.#wait;
    if (!wait || ++wait.reports > EARLY_PRINTS + 1) {
      this.#settle({ ending: { kind: 'flood' } });
      this.close();
      return;
    }
    wait.printed = (wait.printed + String(printed)).slice(-KEPT_PRINTED - 1);
    if (booted !== undefined) this.#settle({ booted });
    else if (answer !== undefined) this.#settle({ answer: String(answer) });
    else if (ending) this.#settle({ ending });
  }

  /** Time runs out only once the frame has answered a pulse, which tells a loop from a death. */
  #tick(ms: number): void {
    if (this.#wait) this.#wait.leftMs -= ms;
    if (this.#hasLoaded) {
      this.#silentMs += ms;
      this.#pulse.port1.postMessage(null);
      if (this.#silentMs > DEATH_MS) this.#settle({ silence: 'died' });
    } else if (this.#wait && this.#wait.leftMs <= 0) this.#settle({ silence: 'timeout' });
  }

  #settle(heard: Heard): void {
    const wait = this.#wait;
    this.#wait = undefined;
    wait?.settle({ ...heard, printed: wait.printed });
  }
}

let script: string | undefined;

async function workerScript(): Promise<string> {
  if (script) return script;
  const response = await fetch(workerUrl).catch(() => undefined);
  if (!response?.ok) {
    checkBuild();
    throw new CannotRun('no-frame');
  }
  script = await response.text();
  return script;
}
