// A class's log, folded. `class` is a reserved word, so a variable that holds one is a `group`.
import { withDefaults } from '../games/catalog.ts';
import { MAX_SIGN_INS } from './limits.ts';
import type { Entry, MemberId, Named, Settings, Setup } from './log.ts';
import { type Class, type ClassEvent, indexOfMember, type Member, memberOf } from './state.ts';

const DEFAULTS: Settings = {
  language: null,
  labels: null,
  hints: false,
  challenges: true,
  preset: null,
  newcomers: false,
  hideLowerHalf: false,
};

/** Far longer than a request to a desk can take. */
export const DOUBT_MS = 120_000;

type Draft = { -readonly [Field in keyof Class]: Class[Field] } & { members: Member[] };
type EntryOf<Type> = Extract<Entry, { type: Type }>;

export function openClass(setup: Setup): Class {
  return {
    setup,
    revision: 0,
    name: setup.name,
    settings: { ...DEFAULTS, ...setup.settings },
    teacherHash: setup.teacherHash,
    guestHash: null,
    pastGuests: 0,
    members: setup.members.map(newMember),
    additions: new Map(),
    lesson: null,
    pastLessons: [],
    events: [],
    tasks: [],
    tasksSet: 0,
    season: 1,
  };
}

export function extendClass(group: Class, entries: readonly Entry[]): Class {
  if (entries.length === 0) return group;
  const revision = group.revision + entries.length;
  const draft: Draft = { ...group, revision, members: group.members.slice() };
  for (const entry of entries) note(draft, entry);
  return draft;
}

function newMember(named: Named): Member {
  return {
    id: named.member,
    name: named.name,
    label: labelOf(named),
    out: null,
    renaming: false,
    pinHash: null,
    wrongPins: [],
    signIns: [],
    arrivedAt: null,
    attended: false,
    challenging: null,
    playing: null,
  };
}

export function labelOf({ name, namesake }: Omit<Named, 'member'>): string {
  return namesake ? `${name} (${namesake})` : name;
}

function note(draft: Draft, entry: Entry): void {
  switch (entry.type) {
    case 'settings':
      draft.name = entry.name ?? draft.name;
      draft.settings = { ...draft.settings, ...entry.settings };
      if (!draft.settings.challenges) dropChallenges(draft, () => true);
      break;
    case 'teacher':
      draft.teacherHash = entry.teacherHash;
      draft.guestHash = null;
      break;
    case 'sharing':
      if (draft.guestHash !== null) draft.pastGuests++;
      draft.guestHash = entry.guestHash;
      break;
    case 'add':
      add(draft, entry);
      break;
    case 'rename':
      change(draft, entry.member, { name: entry.name, label: labelOf(entry), renaming: true });
      break;
    case 'remove':
      remove(draft, entry.member, { out: 'removed' });
      break;
    case 'erase':
      remove(draft, entry.member, { out: 'erased', renaming: true, pinHash: null });
      break;
    case 'restore':
      change(draft, entry.member, { out: null });
      break;
    case 'renamed-everywhere':
      change(draft, entry.member, { renaming: false });
      break;
    case 'lesson':
      setLesson(draft, entry);
      break;
    case 'lesson-end':
      endLesson(draft);
      break;
    case 'sign-in':
      signIn(draft, entry);
      break;
    case 'sign-out':
      signOut(draft, entry.member, entry.tokenHash);
      break;
    case 'arrive':
      change(draft, entry.member, { arrivedAt: entry.at, attended: true });
      break;
    case 'wrong-pin':
      change(draft, entry.member, {
        wrongPins: [...memberOf(draft, entry.member).wrongPins, entry.address],
      });
      break;
    case 'reset-pin':
      signOut(draft, entry.member);
      change(draft, entry.member, { pinHash: null, wrongPins: [] });
      break;
    case 'kept-out':
      draft.lesson &&= { ...draft.lesson, keptOut: [...draft.lesson.keptOut, entry.address] };
      break;
    case 'unlock':
      unlock(draft, entry.address);
      break;
    case 'event':
      addEvent(draft, entry);
      break;
    case 'outcome':
      noteOutcome(draft, entry);
      break;
    case 'ruling':
      changeEvent(draft, entry.event, () => ({ doubtUntil: entry.at + DOUBT_MS }));
      break;
    case 'counting':
      changeEvent(draft, entry.event, () => ({ counts: entry.counts }));
      break;
    case 'event-deleted':
      draft.events = draft.events.filter(({ id }) => id !== entry.event);
      break;
    case 'season':
      draft.season++;
      break;
    case 'task':
      addTask(draft, entry);
      break;
    case 'task-changed':
      changeTask(draft, entry);
      break;
    case 'task-deleted':
      draft.tasks = draft.tasks.filter(({ id }) => id !== entry.task);
      break;
    case 'challenge':
      change(draft, entry.member, { challenging: entry.to });
      break;
    case 'game':
      for (const id of entry.between) {
        change(draft, id, { playing: entry.match });
        dropChallengesOf(draft, id);
      }
      break;
    case 'game-over':
      endGame(draft, entry.match);
      break;
  }
}

/** A long log is mostly sign-ins, and `Object.assign` folds them faster than spreading. */
function change(draft: Draft, id: MemberId, changes: Partial<Member>): void {
  const index = indexOfMember(id);
  draft.members[index] = Object.assign({}, draft.members[index], changes);
}

function changeAll(draft: Draft, which: (member: Member) => unknown, to: Partial<Member>): void {
  for (const member of draft.members) if (which(member)) change(draft, member.id, to);
}

function dropChallenges(draft: Draft, which: (member: Member) => boolean): void {
  changeAll(draft, (member) => member.challenging && which(member), { challenging: null });
}

function dropChallengesOf(draft: Draft, gone: MemberId): void {
  dropChallenges(draft, ({ id, challenging }) => id === gone || challenging === gone);
}

function endGame(draft: Draft, match: string | null): void {
  if (match) changeAll(draft, ({ playing }) => playing === match, { playing: null });
}

function add(draft: Draft, { members, key }: EntryOf<'add'>): void {
  draft.members.push(...members.map(newMember));
  const ids = members.map(({ member }) => member);
  if (key) draft.additions = new Map(draft.additions).set(key, ids);
}

function remove(draft: Draft, id: MemberId, changes: Partial<Member>): void {
  signOut(draft, id);
  endGame(draft, memberOf(draft, id).playing);
  change(draft, id, changes);
}

function setLesson(draft: Draft, { at, code, until }: EntryOf<'lesson'>): void {
  const { lesson } = draft;
  const { keptOut = [], letIn = [] } = lesson?.code === code ? lesson : {};
  draft.lesson = { code, since: lesson?.since ?? at, until, changedAt: at, keptOut, letIn };
}

function endLesson(draft: Draft): void {
  const attended = draft.members.flatMap((member) => (member.attended ? member.id : []));
  draft.pastLessons = [...draft.pastLessons, { since: draft.lesson!.since, attended }];
  draft.lesson = null;
  for (const member of draft.members) {
    const signIns = member.signIns.filter(({ ownDevice }) => ownDevice);
    change(draft, member.id, {
      signIns,
      arrivedAt: null,
      attended: false,
      challenging: null,
      playing: null,
    });
  }
}

function signIn(draft: Draft, entry: EntryOf<'sign-in'>): void {
  const { signIns, pinHash, wrongPins, arrivedAt } = memberOf(draft, entry.member);
  const { tokenHash, own = false } = entry;
  change(draft, entry.member, {
    signIns: [...signIns, { tokenHash, ownDevice: own }].slice(-MAX_SIGN_INS),
    pinHash: entry.pinHash ?? pinHash,
    wrongPins: wrongPins.filter((address) => address !== entry.address),
    arrivedAt: arrivedAt ?? entry.at,
    attended: true,
  });
}

/** Whoever signs out has left, unless they are signed in at another of the room's computers. */
function signOut(draft: Draft, id: MemberId, only?: string): void {
  const signIns = memberOf(draft, id).signIns.filter(({ tokenHash }) => only && tokenHash !== only);
  change(draft, id, { signIns });
  if (signIns.some(({ ownDevice }) => !ownDevice)) return;
  change(draft, id, { arrivedAt: null });
  dropChallengesOf(draft, id);
}

function unlock(draft: Draft, address: string): void {
  changeAll(draft, ({ wrongPins }) => wrongPins.length, { wrongPins: [] });
  if (!draft.lesson) return;
  const { keptOut, letIn } = draft.lesson;
  const addresses = new Set([...letIn, ...keptOut, address]);
  draft.lesson = { ...draft.lesson, keptOut: [], letIn: [...addresses] };
}

function addEvent(draft: Draft, entry: EntryOf<'event'>): void {
  const { type: _, event: id, at, key, ...chosen } = entry;
  const settings = { ...chosen, variant: withDefaults(chosen.variant) };
  const outcome = { over: false, entered: [], ranks: [], placed: 0, doubtUntil: null };
  const event = { id, at, key, settings, season: draft.season, counts: true, ...outcome };
  draft.events = [...draft.events, event];
  dropChallenges(draft, () => true);
}

function addTask(draft: Draft, entry: EntryOf<'task'>): void {
  const { task: id, at, name, deadline, secret, key } = entry;
  const variant = withDefaults(entry.variant);
  const task = { id, at, name, season: draft.season, variant, deadline, secret, key };
  draft.tasks = [...draft.tasks, task];
  draft.tasksSet++;
}

function changeTask(draft: Draft, entry: EntryOf<'task-changed'>): void {
  draft.tasks = draft.tasks.map((task) => {
    const { name = task.name, deadline = task.deadline } = entry;
    return task.id === entry.task ? { ...task, name, deadline } : task;
  });
}

function noteOutcome(draft: Draft, entry: EntryOf<'outcome'>): void {
  const { at, event, over, entered, ranks, placed } = entry;
  changeEvent(draft, event, ({ doubtUntil }) => ({
    over,
    entered,
    ranks,
    placed,
    doubtUntil: doubtUntil !== null && at < doubtUntil ? doubtUntil : null,
  }));
}

function changeEvent(
  draft: Draft,
  id: string,
  changes: (event: ClassEvent) => Partial<ClassEvent>,
): void {
  draft.events = draft.events.map((event) =>
    event.id === id ? { ...event, ...changes(event) } : event,
  );
}
