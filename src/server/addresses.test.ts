import { expect, it } from 'vitest';
import { siteOf, urlOf } from './addresses.ts';

const ipv4 = (address, internal = false) => [{ family: 'IPv4', address, internal }];
const laptop = () => ({
  lo: ipv4('127.0.0.1', true),
  docker0: ipv4('172.17.0.1'),
  eth0: ipv4('169.254.3.3'),
  wlan0: ipv4('192.0.2.7'),
});
const siteAt = (address, interfaces = laptop) =>
  siteOf({ address, port: 3000 }, undefined, interfaces);

it("offers the real adapter's address when listening everywhere", () => {
  expect(siteAt('0.0.0.0')).toEqual({ publicUrl: 'http://192.0.2.7:3000', loopbackOnly: false });
  expect(urlOf({ address: '0.0.0.0', port: 3000 })).toBe('http://127.0.0.1:3000');
});

it('offers none on loopback or with no network', () => {
  expect(siteAt('::1')).toEqual({ publicUrl: null, loopbackOnly: true });
  expect(siteAt('0.0.0.0', () => ({})).publicUrl).toBeNull();
});

it('brackets an IPv6 address', () => {
  expect(siteAt('2001:db8::1').publicUrl).toBe('http://[2001:db8::1]:3000');
});
