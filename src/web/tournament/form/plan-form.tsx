import '../tournament.css';
import './form.css';
import { useMutation } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactNode, type SubmitEvent, useMemo, useState } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router';
import { analyse } from '../../../computer/analyse.ts';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import { games, presets, type Variant } from '../../../games/catalog.ts';
import { starterCanForceWin } from '../../../tournament/forecast.ts';
import type { CreatedTournament } from '../../../wire/tournament-answers.ts';
import type { NewTournament } from '../../../wire/tournament-requests.ts';
import { FixLabelsField } from '../../labels/field.tsx';
import { t } from '../../language/speaker.ts';
import { RulesForm, useVariant } from '../../rules/rules-form.tsx';
import { tellFailure } from '../../server/tell-failure.ts';
import { CheckField, ChoiceField, TextField } from '../../ui/fields.tsx';
import { Alert, Notice } from '../../ui/notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { OnceButton } from '../once-button.tsx';
import { keepPlace, takePart } from '../places.ts';
import { EntrantFields } from './entrant-fields.tsx';
import { FormatFields } from './format-fields.tsx';
import { FIRST_PLAN, formatsFor, outlineOf, type Plan, type PlanProps, requestOf } from './plan.ts';
import { Timing } from './timing.tsx';
import { useDraft } from './use-draft.ts';

interface Props {
  readonly title: string;
  readonly first: Plan;
  /** Put first under "Who plays". */
  carriedFields?(props: PlanProps): ReactNode;
  create(request: NewTournament, plan: Plan): Promise<CreatedTournament>;
}

/** Plans a tournament, makes it, and opens its desk. */
export function PlanForm(props: Props): ReactNode {
  const { key, pathname } = useLocation();
  const [cleared, setCleared] = useState(0);
  useTitle(props.title);
  // A draft tells visits apart by their keys, and a page that was opened directly has none.
  if (key === 'default') return <Navigate to={pathname} replace />;
  return <Form key={cleared} {...props} onCleared={() => setCleared(cleared + 1)} />;
}

function Form({
  title,
  first,
  carriedFields,
  create,
  onCleared,
}: Props & { onCleared(): void }): ReactNode {
  const navigate = useNavigate();
  const { plan, reading, restored, onChange, noteUsed, discard } = useDraft(first);
  const checked = useVariant(plan.choice);
  const variant = checked.ok ? checked.value : presets[plan.choice.preset];
  const outline = outlineOf(plan, variant, reading.roster?.names ?? []);
  const creation = useMutation({
    async mutationFn(_premise: string) {
      const request = requestOf(plan, variant, await reading.names());
      const { id, organiserToken: token } = await create(request, plan);
      keepPlace({ id, token, title: request.name, entrant: null });
      takePart(id, token);
      noteUsed();
      navigate(`/t/${id}`);
    },
  });
  // A refusal is shown only until something that it may be about has changed.
  const premise = JSON.stringify([plan, reading.choices, reading.version]);
  const failure = creation.variables === premise ? creation.error : null;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    creation.mutate(premise);
  }

  return (
    <form className="new-tournament" onSubmit={submit} onKeyDown={ignoreEnterInFields}>
      <div className="row spread">
        <h1>{title}</h1>
        {restored && (
          <button
            type="button"
            className="button quiet"
            onClick={() => {
              discard();
              onCleared();
            }}
          >
            {t('planning.startAfreshButton')}
          </button>
        )}
      </div>
      <div className="stack">
        <div className="card stack">
          <TextField
            label={t('planning.name')}
            placeholder={t('planning.defaultName')}
            maxLength={MAX_NAME_LENGTH}
            value={plan.name}
            onChange={(name) => onChange({ name })}
          />
          <Venue plan={plan} onChange={onChange} />
        </div>
        <div className="card stack">
          <h2>{t('planning.entrantsHeading')}</h2>
          {carriedFields?.({ plan, onChange })}
          <EntrantFields plan={plan} reading={reading} onChange={onChange} />
        </div>
        <div className="card stack">
          <h2>{t('planning.rulesHeading')}</h2>
          <RulesForm
            twoPlayers
            choice={plan.choice}
            variant={checked}
            onChange={(choice) => onChange({ choice })}
          />
          <FixLabelsField
            rules={variant.rules}
            value={plan.labels}
            onChange={(labels) => onChange({ labels })}
          />
          <Fairness plan={plan} variant={variant} onChange={onChange} />
          <FormatFields plan={plan} entrants={outline.entrants} onChange={onChange} />
        </div>
      </div>
      <div className="card stack">
        <Timing plan={plan} outline={outline} onChange={onChange} />
        <Alert>{failure && tellFailure(failure)}</Alert>
        <OnceButton className="button primary large" disabled={creation.isPending || !checked.ok}>
          {t('planning.createButton')}
        </OnceButton>
        <p className="muted small">{t('planning.createNote')}</p>
      </div>
    </form>
  );
}

/** Enter ends the typing of a number. It would also submit the form, half filled in. */
export function ignoreEnterInFields(event: KeyboardEvent): void {
  const { key, target } = event;
  if (key === 'Enter' && target instanceof HTMLInputElement && target.type !== 'file') {
    event.preventDefault();
  }
}

function Venue({ plan, onChange }: PlanProps): ReactNode {
  const source = plan.source === 'link' ? 'count' : plan.source;
  const format = formatsFor({ pace: 'manual' }).includes(plan.format)
    ? plan.format
    : FIRST_PLAN.format;
  return (
    <ChoiceField<Plan['pace']>
      label={t('planning.venue.label')}
      value={plan.pace}
      options={[
        ['automatic', t('planning.venue.ownDevices')],
        ['manual', t('planning.venue.oneScreen')],
      ]}
      hint={
        plan.pace === 'manual'
          ? t('planning.venue.oneScreenHint')
          : t('planning.venue.ownDevicesHint')
      }
      onChange={(pace) =>
        onChange(
          pace === 'manual' ? { pace, source, format, clock: null } : { pace, clock: 'proposed' },
        )
      }
    />
  );
}

export function Fairness({
  plan,
  variant,
  onChange,
}: PlanProps & { readonly variant: Variant }): ReactNode {
  const { brokenRows } = plan;
  const breakable = Boolean(games[variant.game].breakRow);
  const unfair = useMemo(
    () => starterCanForceWin({ variant, brokenRows }, analyse),
    [variant, brokenRows],
  );
  return (
    <>
      {breakable && (
        <CheckField
          label={t('planning.fairness.brokenRows')}
          value={brokenRows}
          onChange={(broken) => onChange({ brokenRows: broken })}
        />
      )}
      {breakable && brokenRows && <Notice>{t('planning.fairness.brokenRowsNote')}</Notice>}
      {unfair && (
        <Notice>
          {t('planning.fairness.starterWins')}{' '}
          {breakable
            ? t('planning.fairness.breakRows')
            : games[variant.game].hasSecrets && t('planning.fairness.hideFleets')}
        </Notice>
      )}
    </>
  );
}
