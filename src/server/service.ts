import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Result } from '../core/result.ts';
import { classLedger } from './classes/class-ledger.ts';
import { openSchool, type School } from './classes/school.ts';
import { RoomGames } from './dialects/room-games.ts';
import { admitHost } from './host/key.ts';
import { Listing } from './host/listing.ts';
import { Removal } from './host/removal.ts';
import { deleteEveryMs, deleteOld, type Retention } from './jobs/delete-old.ts';
import { BEAT_EVERY_MS, Heartbeat } from './jobs/heartbeat.ts';
import { repeatEvery } from './jobs/repeat-every.ts';
import { SWEEP_EVERY_MS, Sweep } from './jobs/sweep.ts';
import { ComputerTurns } from './matches/computer-turns.ts';
import { attendToMatches } from './matches/due-matches.ts';
import { matchLedger } from './matches/match-ledger.ts';
import { Matches } from './matches/matches.ts';
import { Turns } from './matches/turns.ts';
import { Metrics } from './metrics.ts';
import { RoomRecord } from './rooms/record.ts';
import { REFRESH_ROOMS_EVERY_MS, RoomViews } from './rooms/views.ts';
import type { Store } from './store/store.ts';
import { TournamentDesks } from './tournaments/desks.ts';
import { TournamentEntrants } from './tournaments/entrants.ts';
import { TournamentRunner } from './tournaments/runner.ts';
import { tournamentLedger } from './tournaments/tournament-ledger.ts';
import { Tournaments } from './tournaments/tournaments.ts';
import { ComputerPool } from './workers/computer-pool.ts';
import { RosterPool } from './workers/roster-pool.ts';

export interface ServiceOptions extends Retention {
  readonly store: Store;
  readonly log: Logger;
  /** The folder that holds the worker threads' built entries. */
  readonly dist: string;
}

/** All that the server does, with no word of HTTP. */
export interface Service {
  readonly matches: Matches;
  readonly tournaments: Tournaments;
  readonly desks: TournamentDesks;
  readonly school: School;
  readonly turns: Turns;
  readonly rosters: RosterPool;
  readonly roomGames: RoomGames;
  readonly roomRecord: RoomRecord;
  readonly roomViews: RoomViews;
  readonly listing: Listing;
  readonly removal: Removal;
  readonly metrics: Metrics;
  admitHost(token: string | undefined): Promise<Result<void>>;
  /** Rejects unless the database takes writes. */
  checkHealth(): Promise<unknown>;
  stop(): Promise<void>;
}

export async function startService(options: ServiceOptions): Promise<Service> {
  const { store, log, dist } = options;
  const heartbeat = new Heartbeat(store);
  await heartbeat.beat();

  const ledger = matchLedger(store);
  const pool = new ComputerPool(join(dist, 'computer-worker.js'));
  const computers = new ComputerTurns(ledger, pool, log);
  const tournaments = tournamentLedger(store);
  const runner = new TournamentRunner({ store, tournaments, matches: ledger, heartbeat, log });
  const entrants = new TournamentEntrants(tournaments, runner);
  const matches = new Matches(ledger, heartbeat, entrants, pool);
  const classes = classLedger(store);
  const school = openSchool({ store, classes, tournaments, matches: ledger, runner, log }, pool);
  const rosters = new RosterPool(join(dist, 'roster-worker.js'));
  const sweep = new Sweep(store, log, {
    match: attendToMatches(ledger, heartbeat, computers),
    tournament: (id) => runner.attend(id),
    class: (id) => school.keeper.attend(id),
  });

  const roomRecord = new RoomRecord(store.roomRequests);
  const roomViews = new RoomViews(store);

  const jobs = [
    repeatEvery('record of rooms', REFRESH_ROOMS_EVERY_MS, log, async () => {
      await roomRecord.write();
      await roomViews.refresh();
    }),
    repeatEvery('heartbeat', BEAT_EVERY_MS, log, () => heartbeat.beatIfDue()),
    repeatEvery('sweep', SWEEP_EVERY_MS, log, (stopping) => sweep.run(stopping)),
    repeatEvery('deletion of old matches', deleteEveryMs(options), log, (stopping) =>
      deleteOld(store, options, stopping),
    ),
  ];

  return {
    matches,
    tournaments: new Tournaments(tournaments, runner, pool),
    desks: new TournamentDesks(runner, heartbeat, pool),
    school,
    turns: new Turns({ store, ledger, matches, entrants }),
    rosters,
    roomGames: new RoomGames(store),
    roomRecord,
    roomViews,
    listing: new Listing(store.inventory, roomViews),
    removal: new Removal(store, tournaments, school.keeper),
    admitHost: (token) => admitHost(store, token),
    metrics: new Metrics(ledger),
    checkHealth: () => Promise.all([heartbeat.beat(), store.checkCommits()]),
    async stop() {
      await Promise.all([computers.close(), rosters.close(), ...jobs.map((stop) => stop())]);
      await sweep.idle();
      await school.keeper.idle();
      await roomRecord
        .write()
        .catch((err: unknown) => log.warn({ err }, 'Requests went unrecorded'));
      await heartbeat
        .leave()
        .catch((err: unknown) => log.warn({ err }, 'The beat was left behind'));
    },
  };
}
