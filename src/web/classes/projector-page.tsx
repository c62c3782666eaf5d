import { type ReactNode, useState } from 'react';
import { t } from '../language/speaker.ts';
import { useLinkOrigin } from '../server/use-site.ts';
import { Board } from '../tournament/board/board.tsx';
import { Heading } from '../tournament/heading.tsx';
import { NameList } from '../tournament/name-list.tsx';
import { usePageKind } from '../tournament/use-page-kind.ts';
import { useTournament } from '../tournament/use-tournament.ts';
import { ChoiceField } from '../ui/fields.tsx';
import { Loading } from '../ui/loading.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { LoopbackNotice } from '../ui/share-link.tsx';
import { useTitle } from '../ui/use-title.ts';
import { ShownCode } from './join-code.tsx';
import { AsTeacher, type Teaching } from './opened-class.tsx';
import { Season } from './season-table.tsx';
import { BeginLesson } from './teacher/lesson.tsx';
import { useClassLanguage } from './use-class-language.ts';

type Sheet = 'code' | 'event' | 'season';

export default function ProjectorPage(): ReactNode {
  return <AsTeacher>{(teaching) => <Projector {...teaching} />}</AsTeacher>;
}

/** It shows the way in until an event starts, and then the event, unless the teacher chooses otherwise. */
function Projector(teaching: Teaching): ReactNode {
  const { view, token, you } = teaching;
  usePageKind('projector');
  useTitle(view.name);
  useClassLanguage(view.settings.language);

  const latest = view.events.at(-1);
  const isToday =
    latest && view.lesson && (latest.at >= view.lesson.since || view.current?.state === 'running');
  const occasion = `${latest?.id} ${view.lesson?.since}`;
  const [chosen, choose] = useState<{ sheet: Sheet; occasion: string }>();
  const sheet = chosen?.occasion === occasion ? chosen.sheet : isToday ? 'event' : 'code';
  const sheets: Sheet[] = latest ? ['code', 'event', 'season'] : [];
  return (
    <div className="stack tight">
      <div className="row spread latecomers">
        {sheet !== 'event' && (
          <h1>
            <bdi>{view.name}</bdi>
          </h1>
        )}
        {sheet !== 'code' && you.code && <ShownCode code={you.code} />}
        {latest && (
          <ChoiceField
            label={t('teacher.projector.show')}
            value={sheet}
            options={sheets.map((each) => [each, t(`teacher.projector.${each}`)])}
            onChange={(each) => choose({ sheet: each, occasion })}
          />
        )}
      </div>
      {sheet === 'event' ? (
        <Event id={latest!.id} token={token} />
      ) : (
        <div className="class-projector">
          {sheet === 'code' ? <WayIn {...teaching} /> : <Season view={view} projected />}
        </div>
      )}
    </div>
  );
}

function WayIn(teaching: Teaching): ReactNode {
  const { view, you } = teaching;
  const origin = useLinkOrigin();
  const names = view.members.flatMap(({ present, label }) => (present ? label : []));
  return (
    <>
      <div className="card callout stack">
        {you.code ? <ShownCode code={you.code} /> : <BeginLesson {...teaching} />}
        {you.code && origin && (
          <QrCode text={`${origin}/join#code=${you.code}`} label={t('teacher.projector.qrCode')} />
        )}
        <LoopbackNotice />
      </div>
      <div className="card stack">
        <h2 aria-live="polite">
          {t('teacher.members.here', { count: names.length, all: view.members.length })}
        </h2>
        <NameList names={names} />
      </div>
    </>
  );
}

function Event({ id, token }: { readonly id: string; readonly token: string }): ReactNode {
  const { view } = useTournament(id, token);
  if (!view) return <Loading />;
  return (
    <div className="projector">
      <Board view={view} heading={<Heading view={view} />} />
    </div>
  );
}
