import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { statusOf } from '../match/match.ts';
import type { MatchLedger } from './matches/match-ledger.ts';

/** This server's own figures, in Prometheus's format. No label holds an id or a user's text. */
export class Metrics {
  readonly registry = new Registry();

  readonly sockets = new Gauge({
    name: 'regatta_websockets',
    help: 'Open WebSocket connections.',
    registers: [this.registry],
  });

  readonly requests = new Histogram({
    name: 'regatta_request_seconds',
    help: 'Time to answer an HTTP request, including any wait that it asked for.',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5],
    registers: [this.registry],
  });

  constructor(ledger: MatchLedger) {
    collectDefaultMetrics({ register: this.registry });
    const created = this.#counter('regatta_matches_created_total', 'Matches created.');
    const moves = this.#counter('regatta_moves_total', 'Moves committed.');
    const ended = this.#counter('regatta_matches_ended_total', 'Matches ended.', ['reason']);
    ledger.onCommit((match, entries) => {
      if (entries.length === 0) created.inc();
      for (const { type } of entries) {
        if (type === 'move') moves.inc();
        const status = type === 'move' || type === 'end' ? statusOf(match) : undefined;
        if (status?.state === 'over') ended.inc({ reason: status.reason });
      }
    });
  }

  #counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name, help, labelNames, registers: [this.registry] });
  }
}
