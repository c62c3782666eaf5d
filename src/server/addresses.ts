import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Site } from '../wire/live.ts';

type Interfaces = ReturnType<typeof networkInterfaces>;

const EVERYWHERE = ['0.0.0.0', '::'];
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|zt|tailscale)|virtual|vmware|vethernet/i;

/** Where this machine reaches a listening server. */
export function urlOf({ address, port }: Pick<AddressInfo, 'address' | 'port'>): string {
  const host = EVERYWHERE.includes(address) ? '127.0.0.1' : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Where other people reach it. It is worked out on each call, since a laptop changes networks. */
export function siteOf(
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  publicUrl: string | undefined,
  interfaces: () => Interfaces = networkInterfaces,
): Site {
  if (publicUrl) return { publicUrl, loopbackOnly: false };
  if (address === '::1' || address.startsWith('127.'))
    return { publicUrl: null, loopbackOnly: true };
  const reachable = EVERYWHERE.includes(address) ? networkAddress(interfaces()) : address;
  return { publicUrl: reachable ? urlOf({ address: reachable, port }) : null, loopbackOnly: false };
}

/** A real adapter's address goes before that of a container's bridge or a VPN. */
function networkAddress(interfaces: Interfaces): string | undefined {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )?.address;
}
