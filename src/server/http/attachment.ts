import type { FastifyReply } from 'fastify';

/** Names the file after a tournament, a class or a task, and after what it holds. */
export function attach(reply: FastifyReply, name: string, plainFile: string): void {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const file = encodeURIComponent([...words, plainFile].join('-'));
  reply.header(
    'content-disposition',
    `attachment; filename="${plainFile}"; filename*=UTF-8''${file}`,
  );
}

export function attachCsv(reply: FastifyReply, name: string, table: string): void {
  attach(reply.type('text/csv; charset=utf-8'), name, `${table}.csv`);
}
