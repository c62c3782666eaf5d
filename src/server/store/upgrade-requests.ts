import type { RoomRequest } from '../../wire/room.ts';
import { concealAnswer, concealBody, concealPath } from '../rooms/conceal.ts';
import { parseUnlessDamaged } from './index-names.ts';
import type { ToJson } from './names.ts';
import type { Database } from './tables.ts';

type Recorded = RoomRequest & { readonly reason?: string };

/** For a migration. Release 1.1.0 recorded most fleets as they were sent, and refusals as sentences. */
export async function upgradeRoomRequests(database: Database, toJson: ToJson): Promise<void> {
  const rows = await database.selectFrom('room_requests').selectAll().execute();
  for (const { room, id, body } of rows) {
    const recorded = parseUnlessDamaged(body) as Recorded | undefined;
    const upgraded = recorded && toJson(upgrade(recorded));
    if (!upgraded || upgraded === body) continue;
    const update = database.updateTable('room_requests').set({ body: upgraded });
    await update.where('room', '=', room).where('id', '=', id).execute();
  }
}

function upgrade({ reason, ...request }: Recorded): RoomRequest {
  // That sentence and the answer both repeat the path.
  const isUnrouted = reason?.startsWith('No exercise has the route');
  return {
    ...request,
    path: concealPath(request.path),
    body: concealBody(request.body),
    answer: isUnrouted ? '' : concealAnswer(request.answer),
    ...(reason && {
      why: isUnrouted ? { code: 'no-route' } : { code: 'sentence', values: { sentence: reason } },
    }),
  };
}
