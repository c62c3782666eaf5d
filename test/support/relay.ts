import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A stretch of network in front of a URL on this machine, which can be made to fail. */
export async function startRelay(target) {
  const address = new URL(target);
  const port = Number(address.port);
  const links = new Set();
  let holding = false;

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    const link = { near, far, silent: false };
    links.add(link);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('error', () => {});
      from.on('data', (bytes) => link.silent || to.write(bytes));
      from.on('close', () => {
        if (link.silent) return;
        to.end();
        links.delete(link);
      });
      if (holding) from.pause();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  address.port = server.address().port;

  const sockets = () => [...links].flatMap(({ near, far }) => [near, far]);
  const cut = () => {
    for (const socket of sockets()) socket.destroy();
    links.clear();
  };
  return {
    url: address.href,
    /** Breaks the open connections. New ones work. */
    cut,
    /** The open connections lose all they are sent, and stay open. New ones work. */
    silence() {
      for (const link of links) link.silent = true;
    },
    /** Nothing passes until the returned function is called, and then all of it arrives late. */
    hold() {
      holding = true;
      for (const socket of sockets()) socket.pause();
      return () => {
        holding = false;
        for (const socket of sockets()) socket.resume();
      };
    },
    async close() {
      cut();
      await once(server.close(), 'close');
    },
  };
}
