import { LESSON_MINUTES } from '../../../classes/limits.ts';
import type { SignedIn as Answer } from '../../../wire/class-answers.ts';
import { catchUp } from '../../storage/following.ts';
import { playerName } from '../../storage/seats.ts';
import { adopt, isTeachersTab, signedIn } from '../../storage/signed-in.ts';
import { deviceNames, isParcel, Stored } from '../../storage/stored.ts';

/** All that a member takes over from a computer that others use too. */
const PREFERENCES = ['theme', 'language', 'labels', 'muted', 'asked-to-persist'];

/** On their own device a member goes on with copies of its games, which it has back at sign-out. */
export function arrive(answer: Answer, ownDevice: boolean): void {
  const names = ownDevice
    ? deviceNames().filter((name) => name !== 'class-links' && !isParcel(name))
    : PREFERENCES;
  const copies = names.map((name) => {
    const stored = new Stored<unknown>(name, undefined);
    return [stored, stored.get()] as const;
  });
  const now = { ...answer, until: ownDevice ? null : Date.now() + LESSON_MINUTES * 60_000 };
  isTeachersTab.set(undefined);
  adopt(now);
  signedIn.set(now);
  for (const [stored, value] of copies) stored.set(value);
  if (!playerName.get()) playerName.set(answer.label);
  void catchUp();
}
