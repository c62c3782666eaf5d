import type { FastifyReply } from 'fastify';

/** Names the file after a tournament or a class, and after the table that it holds. */
export function attachCsv(reply: FastifyReply, name: string, table: string): void {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const file = encodeURIComponent(`${[...words, table].join('-')}.csv`);
  reply.type('text/csv; charset=utf-8');
  reply.header(
    'content-disposition',
    `attachment; filename="${table}.csv"; filename*=UTF-8''${file}`,
  );
}
