import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { HandIn, TaskDesk } from '../../../classes/tasks.ts';
import { ClassWork } from '../../../client/class-work.ts';
import { client, queries } from '../../server/client.ts';
import type { InClass } from '../use-class.ts';

/** Hand-ins and marks are not in the class's live messages, so a page that is in view asks for them. */
const REFRESH_MS = 4000;

export function workOf({ view, token }: InClass): ClassWork {
  return new ClassWork(client.as(token), view.id);
}

export function useTaskDesk(inClass: InClass, task: string): UseQueryResult<TaskDesk> {
  return useQuery({
    queryKey: ['hand-ins', inClass.token, 'task', task],
    queryFn: ({ signal }) => workOf(inClass).task(task, signal),
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
}

/** All of one member's versions, the oldest first. */
export function useHandIns(inClass: InClass, member: string): UseQueryResult<HandIn[]> {
  return useQuery({
    queryKey: ['hand-ins', inClass.token, 'member', member],
    queryFn: ({ signal }) => workOf(inClass).handIns(member, signal),
    enabled: inClass.view.tasks.length > 0,
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
}

export function refreshHandIns(): Promise<void> {
  return queries.invalidateQueries({ queryKey: ['hand-ins'] });
}
