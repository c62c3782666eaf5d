import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { HandIn, LatestHandIn } from '../../../classes/tasks.ts';
import { t } from '../../language/speaker.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { Paged } from '../../tournament/paged.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Alert } from '../../ui/notice.tsx';
import { Editor } from '../../workshop/editor.tsx';
import type { AtTask } from './opened-task.tsx';
import { Standing, Version } from './standing.tsx';
import { tellTrouble } from './trouble.ts';
import { keyOf, type Marker } from './use-marking.ts';
import { useHandIns, workOf } from './use-work.ts';
import { tellVersion } from './wording.ts';

type Props = AtTask & { readonly marker: Marker };

/** Every member, with what they have handed in. */
export function HandInList(props: Props): ReactNode {
  const latest = new Map(props.task.handIns.map((handIn) => [handIn.member, handIn]));
  return (
    <Paged noun="names" items={props.view.members}>
      {(page) => (
        <ul className="hand-ins plain-list">
          {page.map(({ id, label }) => {
            const handIn = latest.get(id);
            return (
              <li key={id}>
                <div>
                  <h3>
                    <bdi>{label}</bdi>
                  </h3>
                  {handIn && <Version handIn={handIn} />}
                </div>
                {handIn ? (
                  <>
                    <Outcome handIn={handIn} marker={props.marker} />
                    <DialogButton title={label} label={t('marking.readButton')}>
                      <Reader {...props} latest={handIn} />
                    </DialogButton>
                  </>
                ) : (
                  <p className="muted small">{t('tasks.notHandedIn')}</p>
                )}
              </li>
            );
          })}
        </ul>
      )}
    </Paged>
  );
}

function Outcome({ handIn, marker: { run } }: { handIn: LatestHandIn; marker: Marker }): ReactNode {
  const step = run?.steps[keyOf(handIn)];
  if (step?.is === 'failed') return <p className="small bot-faults">{tellTrouble(step.error)}</p>;
  if (!step || step.is === 'marked' || run?.isOver) return <Standing handIn={handIn} />;
  return (
    <label className="small">
      {t(`marking.step.${step.is}`)}
      <progress className="marking-bar" value={step.share} />
    </label>
  );
}

function Reader({ latest, marker, ...atTask }: Props & { readonly latest: HandIn }): ReactNode {
  const { member, task } = latest;
  const [version, setVersion] = useState(latest.version);
  const versions = useHandIns(atTask, member).data?.filter((each) => each.task === task) ?? [
    latest,
  ];
  const handIn = versions.find((each) => each.version === version) ?? latest;
  const { data, error } = useQuery({
    queryKey: ['source', atTask.token, task, member, handIn.version],
    queryFn: ({ signal }) => workOf(atTask).read(handIn, signal),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <div className="stack hand-in-reader">
      <SelectField
        label={t('marking.versionLabel')}
        value={handIn.version}
        options={versions.toReversed().map((each) => [each.version, tellVersion(each)])}
        onChange={setVersion}
      />
      <div className="row spread">
        <Outcome handIn={handIn} marker={marker} />
        {handIn.late && <span className="badge lit">{t('tasks.late')}</span>}
        <OnceButton disabled={marker.run?.isOver === false} onPress={() => marker.start([handIn])}>
          {t('marking.markVersionButton')}
        </OnceButton>
      </div>
      <Alert>{error && tellFailure(error)}</Alert>
      {data ? (
        <Editor
          key={data.version}
          language={data.language}
          source={data.source}
          label={t('marking.codeLabel')}
        />
      ) : (
        !error && <Loading />
      )}
    </div>
  );
}
