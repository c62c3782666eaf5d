import '../tournament.css';
import './form.css';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useMemo, useState } from 'react';
import { useNavigate } from 'react-router';
import { analyse } from '../../../computer/analyse.ts';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import { games, presets, type Variant } from '../../../games/catalog.ts';
import { starterCanForceWin } from '../../../tournament/forecast.ts';
import { RulesForm, useVariant } from '../../rules/rules-form.tsx';
import { client, explainFailure } from '../../server/client.ts';
import { CheckField, ChoiceField, TextField } from '../../ui/fields.tsx';
import { Alert, Notice } from '../../ui/notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { keepPlace, takePart } from '../places.ts';
import { EntrantFields } from './entrant-fields.tsx';
import { FormatFields } from './format-fields.tsx';
import {
  DEFAULT_NAME,
  FIRST_PLAN,
  outlineOf,
  type Plan,
  type PlanProps,
  requestOf,
} from './plan.ts';
import { Timing } from './timing.tsx';
import { useRoster } from './use-roster.ts';

export default function NewTournamentPage(): ReactNode {
  useTitle('New tournament');
  const navigate = useNavigate();
  const [plan, setPlan] = useState(FIRST_PLAN);
  const reading = useRoster();
  const checked = useVariant(plan.choice);
  const variant = checked.ok ? checked.value : presets[plan.choice.preset];
  const outline = outlineOf(plan, variant, reading.roster?.names ?? []);
  const creation = useMutation({
    async mutationFn() {
      const request = requestOf(plan, variant, await reading.names());
      const { id, organiserToken: token } = await client.createTournament(request);
      keepPlace({ id, token, title: request.name, entrant: null });
      takePart(id, token);
      navigate(`/t/${id}`);
    },
  });
  const onChange = (change: Partial<Plan>): void => setPlan((now) => ({ ...now, ...change }));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (checked.ok && !creation.isPending) creation.mutate();
  }

  return (
    <form className="new-tournament" onSubmit={submit}>
      <h1>New tournament</h1>
      <div className="stack">
        <div className="card stack">
          <TextField
            label="Name of the tournament"
            placeholder={DEFAULT_NAME}
            maxLength={MAX_NAME_LENGTH}
            value={plan.name}
            onChange={(name) => onChange({ name })}
          />
          <Venue plan={plan} onChange={onChange} />
        </div>
        <div className="card stack">
          <h2>Who plays</h2>
          <EntrantFields plan={plan} reading={reading} onChange={onChange} />
        </div>
        <div className="card stack">
          <h2>What they play</h2>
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
        <Alert>{creation.error && explainFailure(creation.error)}</Alert>
        <button
          type="submit"
          className="button primary large"
          aria-disabled={creation.isPending || !checked.ok}
        >
          Create the tournament
        </button>
        <p className="muted small">Nothing starts yet, and you can still add entrants.</p>
      </div>
    </form>
  );
}

function Venue({ plan, onChange }: PlanProps): ReactNode {
  const source = plan.source === 'link' ? 'count' : plan.source;
  return (
    <ChoiceField<Plan['pace']>
      label="Played on"
      value={plan.pace}
      options={[
        ['automatic', 'Their own devices'],
        ['manual', 'One screen'],
      ]}
      hint={
        plan.pace === 'manual'
          ? 'You start each game, and its two players take turns on this device.'
          : 'Games run side by side, and start by themselves.'
      }
      onChange={(pace) =>
        onChange(pace === 'manual' ? { pace, source, clock: null } : { pace, clock: 'proposed' })
      }
    />
  );
}

function Fairness({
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
          label="Begin each pairing from a random broken row"
          value={brokenRows}
          onChange={(broken) => onChange({ brokenRows: broken })}
        />
      )}
      {breakable && brokenRows && (
        <Notice>
          The starter can still force a win on most broken rows, but no longer by a rule of thumb.
        </Notice>
      )}
      {unfair && (
        <Notice>
          Whoever starts can force a win under these rules, so between players who know how, the
          draw decides.{' '}
          {breakable
            ? 'Random broken rows take away that certainty.'
            : 'Hide the fleets to avoid that.'}
        </Notice>
      )}
    </>
  );
}
