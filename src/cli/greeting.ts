import QRCode from 'qrcode';
import type { RunningServer } from '../server/listen.ts';

/** Where a server can be reached, or one `page` of it. */
export async function greeting({ url, site }: RunningServer, page = ''): Promise<string> {
  const running = `Regatta is running at ${url}${page}`;
  if (site.loopbackOnly) {
    const remedy = process.env.npm_lifecycle_event === 'start' ? 'Use "npm run lan"' : 'Add --lan';
    return `${running}\nOnly this machine can reach it. ${remedy} to let others in.`;
  }
  if (!site.publicUrl) return `${running}\nThis machine is on no network that others could join.`;
  const code = await QRCode.toString(site.publicUrl + page, { type: 'terminal', small: true });
  return `${running}\nOthers can join at ${site.publicUrl}${page}\n\n${code}`;
}
