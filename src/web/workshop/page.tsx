import './workshop.css';
import { type ReactNode, useMemo, useState } from 'react';
import { useSearchParams } from 'react-router';
import { andThen } from '../../core/result.ts';
import { chooseVariant, isSolo } from '../../games/catalog.ts';
import { t } from '../language/speaker.ts';
import { parseChoice } from '../rules/choice.ts';
import { tellFailure } from '../server/tell-failure.ts';
import { useStored } from '../storage/stored.ts';
import { useCaughtUp } from '../storage/use-caught-up.ts';
import { DeadEnd } from '../ui/dead-end.tsx';
import { Loading } from '../ui/loading.tsx';
import { lastLanguage } from './saved.ts';
import { Workshop } from './workshop.tsx';

/** `/workshop`, with the rules in the query as a rules link has them. */
export default function WorkshopPage(): ReactNode {
  return useCaughtUp() ? <UnderRules /> : <Loading />;
}

function UnderRules(): ReactNode {
  const [query] = useSearchParams();
  const [preset, rules] = [query.get('preset') ?? 'classic', query.get('rules') ?? '{}'];
  const variant = useMemo(
    () =>
      andThen(parseChoice(new URLSearchParams({ preset, rules })), (choice) =>
        chooseVariant(choice.preset, choice.rules),
      ),
    [preset, rules],
  );
  // Another tab may work in the other language.
  const [language, setLanguage] = useState(useStored(lastLanguage));
  if (!variant.ok || isSolo(variant.value)) {
    return (
      <DeadEnd title={t('workshop.title')}>
        {variant.ok ? t('workshop.needsTwoPlayers') : tellFailure(variant)}
      </DeadEnd>
    );
  }
  return (
    <Workshop
      variant={variant.value}
      language={language}
      onLanguage={(chosen) => {
        setLanguage(chosen);
        lastLanguage.set(chosen);
      }}
    />
  );
}
