import '../../tournament/form/form.css';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useNavigate } from 'react-router';
import { FIRST_EVENT } from '../../../classes/events.ts';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import { presets } from '../../../games/catalog.ts';
import { t } from '../../language/speaker.ts';
import { RulesForm, useVariant } from '../../rules/rules-form.tsx';
import { client, randomToken } from '../../server/client.ts';
import { ComputerFields } from '../../tournament/form/entrant-fields.tsx';
import { FormatFields } from '../../tournament/form/format-fields.tsx';
import { FIRST_PLAN, outlineOf, type Plan, requestOf } from '../../tournament/form/plan.ts';
import { planAgain } from '../../tournament/form/plan-again.ts';
import { Fairness, ignoreEnterInFields } from '../../tournament/form/plan-form.tsx';
import { Timing } from '../../tournament/form/timing.tsx';
import { OnceButton } from '../../tournament/once-button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Alert } from '../../ui/notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { BackToClass } from '../class-token.tsx';
import { AsTeacher, type Teaching } from '../opened-class.tsx';
import { useClassRequest } from '../use-class.ts';

const { preset, ...firstSettings } = FIRST_EVENT;
const FIRST: Plan = { ...FIRST_PLAN, ...firstSettings, choice: { preset, rules: {} } };

/** The tournament's form, for those who are present, filled in as last time. */
export default function EventPage(): ReactNode {
  return <AsTeacher>{(teaching) => <AsLastTime {...teaching} />}</AsTeacher>;
}

function AsLastTime(teaching: Teaching): ReactNode {
  const [last] = useState(teaching.view.events.at(-1)?.id);
  const { data, isLoading } = useQuery({
    queryKey: ['last-event', last],
    queryFn: async () => planAgain(await client.as(teaching.token).tournament(last!)),
    enabled: last !== undefined,
  });
  if (isLoading) return <Loading />;
  const first = {
    ...(data ?? FIRST),
    name: '',
    source: 'count',
    count: 0,
    pace: 'automatic',
  } as const;
  return <EventForm {...teaching} first={{ ...first, minutes: first.minutes ?? FIRST.minutes }} />;
}

function EventForm({ first, ...teaching }: Teaching & { readonly first: Plan }): ReactNode {
  const { view } = teaching;
  useTitle(t('teacher.event.formTitle'));
  const navigate = useNavigate();
  const { send, busy, failure } = useClassRequest(teaching);
  const [key] = useState(randomToken);
  const [answers, setAnswers] = useState(first);
  const onChange = (change: Partial<Plan>): void => setAnswers((now) => ({ ...now, ...change }));
  const plan = {
    ...answers,
    carried: view.members.flatMap(({ id, present }) => (present ? id : [])),
  };
  const checked = useVariant(plan.choice);
  const variant = checked.ok ? checked.value : presets[plan.choice.preset];
  const outline = outlineOf(plan, variant, []);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // The class has its own entrants and labels, and numbers an event that has no name.
    const { entrants = [], joining, labels, name, ...settings } = requestOf(plan, variant, []);
    const own = {
      key,
      computers: entrants.map(() => plan.level),
      name: plan.name.trim() || undefined,
    };
    send('POST', '/events', { ...settings, ...own }, () => navigate(`/c/${view.id}/teacher`));
  }

  return (
    <form className="new-tournament" onSubmit={submit} onKeyDown={ignoreEnterInFields}>
      <div className="row spread">
        <h1>{t('teacher.event.formTitle')}</h1>
        <BackToClass id={view.id} />
      </div>
      <div className="stack">
        <div className="card stack">
          <TextField
            label={t('planning.name')}
            maxLength={MAX_NAME_LENGTH}
            value={plan.name}
            onChange={(name) => onChange({ name })}
          />
          <p>{t('teacher.event.forPresent', { count: plan.carried.length })}</p>
          <div className="fields short">
            <ComputerFields plan={plan} onChange={onChange} />
          </div>
        </div>
        <div className="card stack">
          <h2>{t('planning.rulesHeading')}</h2>
          <RulesForm
            twoPlayers
            choice={plan.choice}
            variant={checked}
            onChange={(choice) => onChange({ choice })}
          />
          <Fairness plan={plan} variant={variant} onChange={onChange} />
          <FormatFields plan={plan} entrants={outline.entrants} onChange={onChange} />
        </div>
      </div>
      <div className="card stack">
        <Timing plan={plan} outline={outline} onChange={onChange} />
        <Alert>{failure}</Alert>
        <OnceButton className="button primary large" disabled={busy || !checked.ok}>
          {t('teacher.event.startButton')}
        </OnceButton>
      </div>
    </form>
  );
}
