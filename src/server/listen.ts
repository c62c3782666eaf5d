import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { FastifyInstance } from 'fastify';
import type { Site } from '../wire/live.ts';

/** The folder that holds the built web app, workers and bots. */
export const DIST = dirname(createRequire(import.meta.url).resolve('regatta'));

export interface RunningServer {
  /** Where this machine reaches it. */
  readonly url: string;
  readonly site: Site;
  /** Answers the requests under way, and finishes their writes. */
  stop(): Promise<void>;
}

interface Address {
  readonly port: number;
  readonly host: string;
}

/** Throws one plain sentence if it cannot. */
export async function listen(app: FastifyInstance, { port, host }: Address): Promise<void> {
  await app.listen({ port, host, backlog: 4096 }).catch((error: NodeJS.ErrnoException) => {
    throw explainListening(error, { port, host });
  });
}

function explainListening(error: NodeJS.ErrnoException, { port, host }: Address): Error {
  const notHere = `${host} is not an address of this machine: choose another with --host.`;
  const sentences: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use: stop the other program, or choose another with --port.`,
    EACCES: `There is no permission to use port ${port}: choose one above 1023 with --port.`,
    EADDRNOTAVAIL: notHere,
    ENOTFOUND: notHere,
    EAI_AGAIN: notHere,
  };
  const sentence = sentences[error.code ?? ''];
  return sentence ? new Error(sentence) : error;
}
