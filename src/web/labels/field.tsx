import './field.css';
import type { ReactNode } from 'react';
import { hasCells } from '../../games/battleship/cell.ts';
import { ALL_LABELS, type Labels } from '../../messages/labels.ts';
import { t } from '../language/speaker.ts';
import { type Options, SelectField } from '../ui/fields.tsx';
import { chosenLabels, type Labelled, ownLabels, usualLabels } from './choice.ts';
import { labellingOf } from './labelling.ts';

const USUAL_SIDE = 10;

function titleOf(labels: Labels): string {
  const { lettered, letters } = labellingOf(labels, USUAL_SIDE);
  const span = { first: letters[0]!, last: letters[USUAL_SIDE - 1]! };
  return lettered ? t(`labels.lettersOn.${lettered}`, span) : t('labels.pairs');
}

function options(): Options<Labels> {
  return ALL_LABELS.map((labels) => [labels, titleOf(labels)]);
}

interface Props {
  readonly rules: object;
  /** Null leaves the choice to each player. */
  readonly value: Labels | null;
  onChange(labels: Labels | null): void;
}

/** For the form of a match or an event. A game without cells has no such field. */
export function FixLabelsField({ rules, value, onChange }: Props): ReactNode {
  if (!hasCells(rules)) return null;
  return (
    <SelectField<Labels | null>
      label={t('labels.field')}
      value={value}
      options={[[null, t('labels.notFixed')], ...options()]}
      onChange={onChange}
    />
  );
}

/** The reader's own choice, for every board that does not fix its labels. */
function OwnLabelsField(): ReactNode {
  return (
    <SelectField
      label={t('labels.field')}
      value={ownLabels()}
      options={options()}
      // The usual labels are not stored, so that they go on following the language.
      onChange={(labels) => chosenLabels.set(labels === usualLabels() ? undefined : labels)}
    />
  );
}

/** Beside a board: the choice, or why there is none. */
export function LabelsChoice({ match }: { readonly match: Pick<Labelled, 'labels'> }): ReactNode {
  return (
    <div className="labels-choice small">
      {match.labels ? <p className="muted">{t('labels.fixed')}</p> : <OwnLabelsField />}
    </div>
  );
}
