export interface BotOptions {
  readonly secondsPerMove?: number;
  readonly secondsToStart: number;
  readonly results?: boolean;
  readonly stderr?: boolean;
}
