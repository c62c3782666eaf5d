// Every refusal's code, with the values that its sentence is about. `undefined` means none.
// Codes and values reach other programs, so add to them and never rename them.
import type { Seat } from './seat.ts';

/** For a code that covers several causes. */
type Caused<Cause extends string> = { readonly cause: Cause };

export type NameFlaw = 'name-length' | 'name-controls';

export type SettingFlaw =
  | Caused<'form' | NameFlaw>
  | (Caused<'range' | 'ship-count'> & { least: number; most: number })
  | (Caused<'namesake'> & { namesake: string })
  | (Caused<'pins'> & { last: number })
  | (Caused<'rounds'> & { most: number; entrants: number });

interface OfRules {
  'unknown-preset': undefined;
  'unknown-setting': undefined;
  /** `ship` counts from 0. */
  'invalid-setting': SettingFlaw & { setting?: string; ship?: number };
  'conflicting-settings': { conflict: Readonly<Record<string, unknown>> };
  'fleet-does-not-fit': { layouts: number; rows: number; columns: number };
  'invalid-name': Caused<NameFlaw>;
}

/** Cells go by the API's names, such as `B7`. */
type Ends = readonly [string, string];
export type Clashing = { ship: string; ends: Ends; other: string; otherEnds: Ends };

interface OfMoves {
  'not-a-move': { text: string } | undefined;
  'out-of-turn': undefined;
  'invalid-cell': { text: string; last: string; blank: boolean };
  'crooked-ship': { ends: Ends };
  'wrong-direction': { ship: string; direction: 'horizontal' | 'vertical' | 'diagonal' };
  'ships-overlap': Clashing;
  'ships-cross': Clashing;
  'ships-touch': Clashing;
  'wrong-fleet':
    | (Caused<'count'> & { ships: number; placed: number })
    | (Caused<'size'> & { ends: Ends; size: number });
  'wrong-phase': Caused<'placing' | 'firing'>;
  'same-layout': undefined;
  'wrong-volley': (Caused<'count'> & { volley: number }) | (Caused<'twice'> & { cell: string });
  'already-shot': { cell: string };
  'wrong-pin-count': { pins: readonly number[] };
  'invalid-pin': { pin: number; last: number };
  'pin-down': { pin: number };
  'pins-apart': { pins: readonly number[] };
}

interface OfMatches {
  'match-not-found': Caused<'deleted' | 'unknown'>;
  'match-over': Caused<'log-full'> | undefined;
  'match-not-over': Caused<'rematch' | 'tournament-waits'>;
  'match-waiting': undefined;
  'match-paused': undefined;
  'stale-revision': undefined;
  'no-such-ply': undefined;
  'rewind-not-allowed': undefined;
  'rewind-with-invite': undefined;
  'no-rematch': Caused<'tournament' | 'nobody-joined'>;
  'wrong-invite': Caused<'match' | 'tournament'>;
  'invite-used': undefined;
}

interface OfTournaments {
  'tournament-not-found': Caused<'deleted' | 'unknown'> & { movedTo?: string };
  'tournament-not-started': undefined;
  'tournament-started': Caused<'no-place'> | undefined;
  'tournament-paused': undefined;
  'tournament-over': undefined;
  'tournament-not-over': undefined;
  'solo-rules': undefined;
  'too-many-entrants': { most: number };
  'too-few-entrants': { least: number; entrants: number };
  'joining-closed': undefined;
  'name-taken': { name: string };
  'no-such-entrant': undefined;
  'entrant-out': { name: string };
  'entrant-is-computer': undefined;
  'no-stepping-out': undefined;
  'no-games-left': { name: string };
  'pace-automatic': undefined;
  'pairing-not-found': undefined;
  'pairing-not-ready': Caused<'players-busy' | 'players-unknown'>;
  'pairing-started': undefined;
  'pairing-settled': Caused<'played-out'> | undefined;
  'pairing-not-settled': undefined;
  'not-in-pairing': undefined;
  'result-final':
    | Caused<'bell' | 'walkover' | 'later-play' | 'run-again'>
    | (Caused<'entrant-out'> & { name: string });
}

interface OfClasses {
  'class-not-found': Caused<'deleted' | 'unknown'>;
  'member-not-found': undefined;
  'season-not-found': undefined;
  /** `class` is the class's id. */
  'class-only': { class: string };
  'signed-out': { class: string };
  'teacher-only': undefined;
  'members-only': undefined;
  'class-event': undefined;
  'wrong-code': undefined;
  'too-many-codes': { seconds: number };
  'wrong-pin': { triesLeft: number };
  'pin-locked': undefined;
  'no-newcomers': undefined;
  'name-in-class': { name: string };
  'too-many-members': { most: number };
  'too-many-events': { most: number };
  'no-lesson': undefined;
  'challenges-off': undefined;
  'event-running': undefined;
  'own-challenge': undefined;
  'not-present': { name: string };
  'member-busy': { name: string };
  'task-not-found': undefined;
  'hand-in-not-found': undefined;
  'too-many-tasks': { most: number };
  /** Versions, or else kilobytes. */
  'too-much-work': Caused<'source' | 'versions' | 'hand-ins' | 'kept'> & { most: number };
  'wrong-seal': undefined;
}

interface OfRosters {
  'unreadable-roster': undefined;
  'empty-roster': undefined;
  /** Megabytes, or rows. */
  'roster-too-large': Caused<'file' | 'unpacked' | 'rows'> & { most: number };
  'unknown-encoding': undefined;
  'no-such-table': undefined;
  'no-such-column': Caused<'unknown'> | (Caused<'too-many'> & { most: number });
}

interface OfRequests {
  malformed: { field: string } | Caused<'json' | 'room-name'> | undefined;
  'invalid-value': { field: string; cause?: NameFlaw };
  'not-found': Caused<'route' | 'room' | 'log' | 'game' | 'ending' | 'exercises-off'>;
  'wrong-method': undefined;
  'too-large': { kilobytes: number };
  'too-many-creations': { perMinute: number; seconds: number };
  'token-required': undefined;
  'unknown-token': undefined;
  'wrong-token': Caused<'seat' | 'place' | 'organiser' | 'host'>;
  'token-not-secret': undefined;
  'unknown-host': { host: string };
  'origin-not-allowed': { origin: string };
  'not-watching': undefined;
  'too-many-watches': undefined;
  'room-deleted': undefined;
  damaged: undefined;
  'database-unavailable': undefined;
  'internal-error': undefined;
}

/** The app and the terminal make these themselves, and no server sends one. */
interface OfClients {
  unanswered: undefined;
  'seat-not-held': undefined;
  'computer-failed': undefined;
  'saved-by-newer': undefined;
  'not-on-device': undefined;
  'invalid-link': undefined;
  'off-board': { size: number; cell: string };
  'cannot-turn': undefined;
  /** The terminal's dialogue for placing ships, which has only its English sentences. */
  'not-placed': undefined;
  'not-a-fleet': Caused<'too-large' | 'not-json' | 'no-ships'>;
  /** A fleet that was read from a file, and why the referee refused it. */
  'unfit-fleet': { seat: Seat; refusal: { code: string; values?: object | undefined } };
}

export interface RefusalValues
  extends OfRules,
    OfMoves,
    OfMatches,
    OfTournaments,
    OfClasses,
    OfRosters,
    OfRequests,
    OfClients {}

export type RefusalCode = keyof RefusalValues;
