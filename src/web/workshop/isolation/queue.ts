// Shares the computer's cores among jobs that run bots.

interface Job {
  readonly alone: boolean;
  hadCompany: boolean;
  begin(): void;
}

/** Each Python takes memory too, so a large computer is not used to the full. */
export const MOST_AT_ONCE = Math.min(navigator.hardwareConcurrency || 2, 4);

const waiting: Job[] = [];
const running = new Set<Job>();

function advance(): void {
  for (let [job] = waiting; job; [job] = waiting) {
    const needsRoom = job.alone || [...running].some(({ alone }) => alone);
    if (running.size >= (needsRoom ? 1 : MOST_AT_ONCE)) return;
    running.add(waiting.shift()!);
    if (running.size > 1) for (const each of running) each.hadCompany = true;
    job.begin();
  }
}

/** `work` can ask whether any other job has run beside it. */
export async function inTurn<T>(
  alone: boolean,
  work: (hadCompany: () => boolean) => Promise<T>,
): Promise<T> {
  const job: Job = { alone, hadCompany: false, begin() {} };
  await new Promise<void>((resolve) => {
    job.begin = resolve;
    waiting.push(job);
    advance();
  });
  try {
    return await work(() => job.hadCompany);
  } finally {
    running.delete(job);
    advance();
  }
}
