import '../review/bot-output.css';
import './workshop.css';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MatchView } from '../../match/view.ts';
import { t } from '../language/speaker.ts';
import { workshopOf } from './games.ts';
import type { BotFault } from './isolation/isolated-bot.ts';
import { tellCause } from './wording.ts';

interface Props {
  readonly fault: BotFault;
  /** Of the bot at fault, as it was when it ran. */
  readonly source?: string | undefined;
  readonly children?: ReactNode;
}

/** A fault's cause, with the bot's own line and the board at that moment. */
export function FaultReport({ fault, source, children }: Props): ReactNode {
  const {
    cause: { line, trace },
    stderr,
    input,
  } = fault;
  const match: MatchView = JSON.parse(input);
  const { Position } = workshopOf(match.game);
  const code = line && source?.split('\n')[line - 1];
  return (
    <section className="card stack tight workshop-fault">
      <h2>
        <TriangleAlert />{' '}
        {line ? t('workshop.fault.titleWithLine', { line }) : t('workshop.fault.title')}
      </h2>
      {code && (
        <pre className="bot-output faulty" dir="ltr">
          {code.trim()}
        </pre>
      )}
      <p role="alert">{tellCause(fault)}</p>
      {children}
      <Quoted label={t('workshop.fault.trace')} text={trace} />
      <Quoted label={t('workshop.fault.printed')} text={stderr.split('\n').slice(-8).join('\n')} />
      <figure className="stack tight workshop-position">
        <figcaption className="eyebrow">{t('workshop.fault.position')}</figcaption>
        <Position match={match} />
      </figure>
    </section>
  );
}

function Quoted({
  label,
  text,
}: {
  readonly label: string;
  readonly text: string | undefined;
}): ReactNode {
  if (!text) return null;
  return (
    <figure className="stack tight">
      <figcaption className="eyebrow">{label}</figcaption>
      <pre className="bot-output" dir="ltr">
        {text}
      </pre>
    </figure>
  );
}
