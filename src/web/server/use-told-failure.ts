import { useQuery } from '@tanstack/react-query';
import { withMessages } from '../language/choice.ts';
import { t } from '../language/speaker.ts';
import { isUnanswered } from './unanswered.ts';

/** `tellFailure` for the home page, which downloads the words of refusals only once it meets one. */
export function useToldFailure(failure: unknown): string | undefined {
  const isRefusal = Boolean(failure) && !isUnanswered(failure);
  const { data: tell, failureCount } = useQuery({
    queryKey: ['tell-failure'],
    queryFn: async () => (await withMessages(import('./tell-failure.ts'))).tellFailure,
    enabled: isRefusal,
  });
  if (!failure) return undefined;
  return tell?.(failure) ?? (isRefusal && failureCount === 0 ? undefined : t('shell.unanswered'));
}
