// biome-ignore lint/security/noGlobalEval: running other people's code is this worker's job
export const evaluate: (script: string) => unknown = globalThis.eval;
