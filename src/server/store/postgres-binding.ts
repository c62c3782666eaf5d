import pg from 'pg';

const BOUND = 'SCRAM-SHA-256-PLUS';

/**
 * For `channel_binding=require`. The driver binds a login to its TLS channel where the server offers
 * to, and otherwise goes on without. This hangs up instead, before any password is sent.
 */
export class ChannelBoundClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    const { connection } = this;
    let isBound = false;
    const hangUpUnlessBound = (): void => {
      if (isBound) return;
      connection.removeAllListeners('readyForQuery');
      connection.stream.destroy(
        new Error('channel_binding=require needs TLS and a scram-sha-256 password'),
      );
    };
    // These listeners come before the driver's own, which it adds on connecting.
    connection.on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
      if (!this.ssl || !mechanisms.includes(BOUND)) hangUpUnlessBound();
    });
    connection.on('authenticationSASLFinal', () => {
      isBound = !connection.stream.destroyed;
    });
    for (const message of [
      'authenticationCleartextPassword',
      'authenticationMD5Password',
      'authenticationOk',
      'readyForQuery',
    ]) {
      connection.on(message, hangUpUnlessBound);
    }
  }
}
