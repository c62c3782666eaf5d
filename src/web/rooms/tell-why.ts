import type { RoomRequest } from '../../wire/room.ts';
import { tellDeclined } from '../../wire/room-wording.ts';
import { speaker, t } from '../language/speaker.ts';
import { tellFailure } from '../server/tell-failure.ts';

/** Undefined if the request was not refused. */
export function tellWhy({ why, method, path }: RoomRequest): string | undefined {
  if (!why) return undefined;
  switch (why.code) {
    case 'no-route':
      return t('rooms.noRoute', { route: `${method} ${path}` });
    case 'refusal':
      return tellFailure(why.values);
    case 'sentence':
      return why.values.sentence;
    default:
      return tellDeclined(speaker, why);
  }
}
