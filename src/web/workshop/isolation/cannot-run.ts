/** No bot could be run, or not this kind of bot. It is never the bot's fault. */
export class CannotRun extends Error {
  readonly why: 'python-missing' | 'no-frame' | 'no-waiting';

  constructor(why: CannotRun['why']) {
    super(why);
    this.why = why;
  }
}
