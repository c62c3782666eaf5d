import { useMutation, useQuery } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { TaskView } from '../../../classes/tasks.ts';
import { inTime } from '../../../client/retries.ts';
import { type Variant, variantKey } from '../../../games/catalog.ts';
import type { BotSource } from '../../../kit/source.ts';
import { t } from '../../language/speaker.ts';
import { type Failure, isPassing, UNTIL_ANSWERED } from '../../server/client.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import { useDelivery } from '../../storage/following.ts';
import type { SignedIn } from '../../storage/signed-in.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Alert } from '../../ui/notice.tsx';
import { savedWork } from '../../workshop/saved.ts';
import { type InClass, useClass } from '../use-class.ts';
import { OwnStanding, queryOf } from './own-tasks.tsx';
import { refreshHandIns, useHandIns, workOf } from './use-work.ts';
import { tellTerms } from './wording.ts';

interface Props {
  readonly member: SignedIn;
  /** What the workshop shows. */
  readonly bot: BotSource;
  readonly variant: Variant;
}

/** A member's part of the workshop: the class's task, and whether their work has reached the class. */
export default function HandInPanel(props: Props): ReactNode {
  const { member, bot, variant } = props;
  const { view } = useClass(member.class, member.token);
  const [query, setQuery] = useSearchParams();
  const { isSent, trouble } = useDelivery(savedWork(variant.game, bot.language));
  const tasks = view?.tasks ?? [];
  const task = tasks.find(({ id }) => id === query.get('task')) ?? tasks.at(-1);
  return (
    <section className="card stack tight" aria-label={t('tasks.panelLabel')}>
      {view && task && (
        <Task key={task.id} {...props} view={view} token={member.token} task={task} />
      )}
      {tasks.length > 1 && (
        <SelectField
          label={t('tasks.title')}
          value={task!.id}
          options={tasks.toReversed().map(({ id, name }) => [id, name])}
          onChange={(id) => setQuery(queryOf(tasks.find((each) => each.id === id)!))}
        />
      )}
      {trouble ? (
        <Alert>{tellUnsent(trouble)}</Alert>
      ) : (
        <p className="muted small">{t(isSent ? 'tasks.kept.sent' : 'tasks.kept.sending')}</p>
      )}
    </section>
  );
}

function tellUnsent(trouble: Failure): string {
  return trouble.code === 'too-much-work' ? tellFailure(trouble) : t('tasks.kept.waiting');
}

function Task({
  member,
  bot,
  variant,
  task,
  ...inClass
}: Props & InClass & { task: TaskView }): ReactNode {
  const work = workOf(inClass);
  const { data: handIns } = useHandIns(inClass, member.member);
  const latest = handIns?.findLast((each) => each.task === task.id);
  const { data: handed } = useQuery({
    queryKey: ['source', inClass.token, task.id, member.member, latest?.version],
    queryFn: ({ signal }) => work.read(latest!, signal),
    enabled: latest !== undefined,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const { mutate, isPending, failureReason } = useMutation({
    ...UNTIL_ANSWERED,
    mutationFn: (sent: BotSource) => inTime((signal) => work.handIn(task.id, sent, signal)),
    onSuccess: refreshHandIns,
  });
  const isSame = handed?.source === bot.source && handed.language === bot.language;
  return (
    <>
      <h2>
        <bdi>{task.name}</bdi>
      </h2>
      <p className="muted small">{tellTerms(task)}</p>
      <div role="status">{handIns && <OwnStanding task={task} handIns={handIns} />}</div>
      {variantKey(variant) === variantKey(task.variant) ? (
        <div className="row">
          <OnceButton
            className={isSame ? 'button' : 'button primary'}
            disabled={isPending || isSame || !bot.source.trim()}
            onPress={() => mutate(bot)}
          >
            <Send /> {t('tasks.handInButton')}
          </OnceButton>
          {handed && (
            <p className="small">{t(isSame ? 'tasks.isHandedIn' : 'tasks.changedSince')}</p>
          )}
        </div>
      ) : (
        <Link className="button" to={`?${queryOf(task)}`}>
          {t('tasks.useRulesButton')}
        </Link>
      )}
      <Alert>
        {failureReason &&
          (isPassing(failureReason) ? t('tasks.stillTrying') : tellFailure(failureReason))}
      </Alert>
    </>
  );
}
