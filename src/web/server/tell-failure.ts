// Words each refusal from its code and values. The English sentence that comes with one is never shown.
import type { Clashing, NameFlaw, RefusalCode, RefusalValues } from '../../core/refusals.ts';
import type { NameCell } from '../../core/wording.ts';
import { MAX_NAME_LENGTH } from '../../core/words.ts';
import { nameShip } from '../../games/battleship/wording.ts';
import { speaker, t } from '../language/speaker.ts';
import type { Failure } from './client.ts';
import { isUnanswered } from './unanswered.ts';

/** For a refusal, a problem from the socket, or whatever a request threw. */
export function tellFailure(failure: unknown, nameCell: NameCell = String): string {
  const { status, code, values } = Object(failure) as Failure;
  if (code !== undefined && Object.hasOwn(WORDS, code)) {
    try {
      return WORDS[code as RefusalCode](values as never, nameCell);
    } catch {
      // A server of another version may send other values, or a cause that has no message.
      return general();
    }
  }
  if (isUnanswered(failure)) return t('shell.unanswered');
  if (status === 503) return t('refusal.serverBusy');
  return status && status >= 500 ? t('refusal.serverMistake') : general();
}

/** For what only a programmer can provoke, and for what only a later server knows. */
function general(): string {
  return t('refusal.general');
}

const WORDS: {
  readonly [Code in RefusalCode]: (values: RefusalValues[Code], cell: NameCell) => string;
} = {
  'unknown-preset': () => t('refusal.unknownRules'),
  'unknown-setting': () => t('refusal.unknownRules'),
  'invalid-setting': (flaw) =>
    flaw.cause === 'rounds' ? t('refusal.tooManyRounds', flaw) : t('refusal.unfitSettings'),
  'conflicting-settings': () => t('refusal.unfitSettings'),
  'fleet-does-not-fit': () => t('refusal.unfitSettings'),
  'invalid-name': ({ cause }) => tellBadName(cause),

  'not-a-move': (values) => (values ? t('refusal.notAPin', values) : general()),
  'out-of-turn': () => t('refusal.outOfTurn'),
  'invalid-cell': tellBadCell,
  'crooked-ship': ({ ends }, cell) => t('refusal.crookedShip', { cells: span(ends, cell) }),
  'wrong-direction': ({ direction }) => t(`refusal.wrongDirection.${direction}`),
  'ships-overlap': (values, cell) => t('refusal.shipsOverlap', nameBoth(values, cell)),
  'ships-cross': (values, cell) => t('refusal.shipsCross', nameBoth(values, cell)),
  'ships-touch': (values, cell) => t('refusal.shipsTouch', nameBoth(values, cell)),
  'wrong-fleet': (values, cell) =>
    values.cause === 'count'
      ? t('refusal.wrongShipCount', values)
      : t('refusal.wrongShipLength', { ...values, cells: span(values.ends, cell) }),
  'wrong-phase': ({ cause }) => t(`refusal.wrongPhase.${cause}`),
  'same-layout': () => t('refusal.sameLayout'),
  'wrong-volley': (values, cell) =>
    values.cause === 'count'
      ? t('refusal.wrongVolleySize', values)
      : t('refusal.cellTwice', { cell: cell(values.cell) }),
  'already-shot': (values, cell) => t('refusal.alreadyShot', { cell: cell(values.cell) }),
  'wrong-pin-count': ({ pins }) => t('refusal.wrongPinCount', { count: pins.length }),
  'invalid-pin': (values) => t('refusal.invalidPin', values),
  'pin-down': (values) => t('refusal.pinDown', values),
  'pins-apart': ({ pins }) => t('refusal.pinsApart', { one: pins[0]!, another: pins[1]! }),

  'match-not-found': ({ cause }) => t(`refusal.matchNotFound.${cause}`),
  'match-over': (values) => t(values ? 'refusal.logFull' : 'refusal.matchOver'),
  'match-not-over': ({ cause }) => t(`refusal.matchNotOver.${cause}`),
  'match-waiting': () => t('refusal.matchWaiting'),
  'match-paused': () => t('refusal.matchPaused'),
  'stale-revision': () => t('refusal.staleRevision'),
  'no-such-ply': () => t('refusal.noSuchPly'),
  'rewind-not-allowed': () => t('refusal.rewindNotAllowed'),
  'rewind-with-invite': general,
  'no-rematch': ({ cause }) => t(`refusal.noRematch.${cause}`),
  'wrong-invite': ({ cause }) => t(`refusal.wrongInvite.${cause}`),
  'invite-used': () => t('refusal.inviteUsed'),

  'tournament-not-found': ({ cause }) => t(`refusal.tournamentNotFound.${cause}`),
  'tournament-not-started': () => t('refusal.tournamentNotStarted'),
  'tournament-started': (values) => t(values ? 'refusal.noPlaceLeft' : 'refusal.tournamentStarted'),
  'tournament-paused': () => t('refusal.tournamentPaused'),
  'tournament-over': () => t('refusal.tournamentOver'),
  'tournament-not-over': () => t('refusal.tournamentNotOver'),
  'solo-rules': () => t('refusal.soloRules'),
  'too-many-entrants': (values) => t('refusal.tooManyEntrants', values),
  'too-few-entrants': (values) => t('refusal.tooFewEntrants', values),
  'joining-closed': () => t('refusal.joiningClosed'),
  'name-taken': (values) => t('refusal.nameTaken', values),
  'no-such-entrant': () => t('refusal.noSuchEntrant'),
  'entrant-out': (values) => t('refusal.entrantOut', values),
  'entrant-is-computer': general,
  'no-stepping-out': () => t('refusal.noSteppingOut'),
  'no-games-left': (values) => t('refusal.noGamesLeft', values),
  'pace-automatic': general,
  'pairing-not-found': () => t('refusal.pairingNotFound'),
  'pairing-not-ready': ({ cause }) => t(`refusal.pairingNotReady.${cause}`),
  'pairing-started': () => t('refusal.pairingStarted'),
  'pairing-settled': (values) => t(values ? 'refusal.pairingPlayedOut' : 'refusal.pairingSettled'),
  'pairing-not-settled': () => t('refusal.pairingNotSettled'),
  'not-in-pairing': () => t('refusal.notInPairing'),
  'result-final': (values) =>
    values.cause === 'entrant-out'
      ? t('refusal.resultFinal.entrant-out', values)
      : t(`refusal.resultFinal.${values.cause}`),

  'class-not-found': () => t('refusal.classNotFound'),
  'member-not-found': () => t('refusal.memberNotFound'),
  'season-not-found': general,
  'class-only': () => t('refusal.classOnly'),
  'signed-out': () => t('refusal.signedOut'),
  'teacher-only': () => t('refusal.teacherOnly'),
  'members-only': general,
  'class-event': () => t('refusal.classEvent'),
  'wrong-code': () => t('refusal.wrongCode'),
  'too-many-codes': ({ seconds }) =>
    t('refusal.tooManyCodes', { minutes: Math.ceil(seconds / 60) }),
  'wrong-pin': (values) =>
    values.triesLeft ? t('refusal.wrongPin', values) : t('refusal.pinLocked'),
  'pin-locked': () => t('refusal.pinLocked'),
  'no-newcomers': () => t('refusal.noNewcomers'),
  'name-in-class': (values) => t('refusal.nameInClass', values),
  'too-many-members': (values) => t('refusal.tooManyMembers', values),
  'too-many-events': (values) => t('refusal.tooManyEvents', values),
  'no-lesson': () => t('refusal.noLesson'),
  'challenges-off': () => t('refusal.challengesOff'),
  'event-running': () => t('refusal.eventRunning'),
  'own-challenge': general,
  'not-present': (values) => t('refusal.notPresent', values),
  'member-busy': (values) => t('refusal.memberBusy', values),
  'task-not-found': () => t('refusal.notFound'),
  'hand-in-not-found': () => t('refusal.notFound'),
  'too-many-tasks': (values) => t('refusal.tooManyTasks', values),
  'too-much-work': ({ cause, most }) => t(`refusal.tooMuchWork.${cause}`, { most }),
  'wrong-seal': general,

  'unreadable-roster': () => t('refusal.unreadableRoster'),
  'empty-roster': () => t('refusal.emptyRoster'),
  'roster-too-large': (values) => t(`refusal.rosterTooLarge.${values.cause}`, values),
  'unknown-encoding': general,
  'no-such-table': () => t('refusal.noSuchTable'),
  'no-such-column': (values) =>
    values.cause === 'too-many' ? t('refusal.tooManyColumns', values) : t('refusal.noSuchColumn'),

  malformed: (values) =>
    values && 'cause' in values ? t(`refusal.malformed.${values.cause}`) : general(),
  'invalid-value': ({ field, cause }) =>
    cause ? tellBadName(cause) : t('refusal.invalidValue', { field }),
  'not-found': ({ cause }) => {
    if (cause === 'ending') return t('refusal.noSuchEnding');
    return t(cause === 'exercises-off' ? 'refusal.exercisesOff' : 'refusal.notFound');
  },
  'wrong-method': general,
  'too-large': (values) => t('refusal.tooLarge', values),
  'too-many-creations': (values) => t('refusal.tooManyCreations', values),
  'token-required': () => t('refusal.needsOwnLink'),
  'unknown-token': () => t('refusal.needsOwnLink'),
  'wrong-token': ({ cause }) => t(`refusal.wrongToken.${cause}`),
  'token-not-secret': general,
  'unknown-host': (values) => t('refusal.unknownHost', values),
  'origin-not-allowed': (values) => t('refusal.originNotAllowed', values),
  'not-watching': general,
  'too-many-watches': general,
  'room-deleted': () => t('refusal.roomDeleted'),
  damaged: () => t('refusal.damaged'),
  'database-unavailable': () => t('refusal.serverBusy'),
  'internal-error': () => t('refusal.serverMistake'),

  unanswered: () => t('shell.unanswered'),
  'seat-not-held': () => t('refusal.seatNotHeld'),
  'computer-failed': () => t('refusal.computerFailed'),
  'saved-by-newer': () => t('refusal.savedByNewer'),
  'not-on-device': () => t('refusal.notOnDevice'),
  'invalid-link': () => t('refusal.invalidLink'),
  'off-board': (values, cell) =>
    t('refusal.offBoard', { size: values.size, cell: cell(values.cell) }),
  'cannot-turn': () => t('refusal.cannotTurn'),
  'not-placed': general,
  'not-a-fleet': ({ cause }) => t(`refusal.notAFleet.${cause}`),
  'unfit-fleet': ({ seat, refusal }, cell) =>
    refusal.code === 'same-layout'
      ? t('refusal.sameFleets')
      : `${t('refusal.unfitFleet', { player: seat + 1 })} ${tellFailure(refusal, cell)}`,
};

function tellBadName(cause: NameFlaw): string {
  return t(`refusal.badName.${cause}`, { most: MAX_NAME_LENGTH });
}

function tellBadCell({ text, last, blank }: RefusalValues['invalid-cell'], cell: NameCell): string {
  const flaw = blank ? [] : [t('refusal.notACell', { text })];
  const first = cell('A1');
  if (!/\p{L}/u.test(first)) {
    // Ordered pairs count from the bottom left.
    const corners = { first: cell(`A${last.slice(1)}`), last: cell(`${last[0]}1`) };
    return [...flaw, t('refusal.giveCell.pair', corners)].join(' ');
  }
  const [wrongScript, remedy] = first.includes('A')
    ? [/(?!\p{Script=Latin})\p{L}/u, 'latinLetter' as const]
    : [/\p{Script=Latin}/u, 'ownLetter' as const];
  const hint = blank ? 'blank' : wrongScript.test(text) ? remedy : 'letter';
  return [...flaw, t(`refusal.giveCell.${hint}`, { first, last: cell(last) })].join(' ');
}

function span(ends: readonly string[], cell: NameCell): string {
  return [...new Set(ends)].map((end) => cell(end)).join('–');
}

function nameBoth(
  clash: Clashing,
  cell: NameCell,
): Record<'ship' | 'cells' | 'other' | 'otherCells', string> {
  return {
    ship: nameShip(speaker, clash.ship),
    cells: span(clash.ends, cell),
    other: nameShip(speaker, clash.other),
    otherCells: span(clash.otherEnds, cell),
  };
}
