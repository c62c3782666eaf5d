import { ArrowLeft, Gamepad2, Play, Square } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Variant } from '../../games/catalog.ts';
import { type BotLanguage, type BotSource, MAX_SOURCE_BYTES } from '../../kit/source.ts';
import { lazyWithMessages } from '../language/choice.ts';
import { t } from '../language/speaker.ts';
import { useSignedIn } from '../storage/signed-in.ts';
import { Alert, Notice } from '../ui/notice.tsx';
import { Choices } from './choices.tsx';
import { Editor } from './editor.tsx';
import { Files } from './files.tsx';
import type { Rung } from './game-workshop.ts';
import { starterOf } from './games.ts';
import { Ladder } from './ladder.tsx';
import { Outcome } from './outcome.tsx';
import { completionsOf, Reference } from './reference.tsx';
import { Replay } from './replay.tsx';
import type { Unreadable } from './source-file.ts';
import { Sparring } from './sparring.tsx';
import { useRun } from './use-run.ts';
import { saveSource, useWork } from './use-work.ts';

const HandInPanel = lazyWithMessages(() => import('../classes/tasks/hand-in-panel.tsx'));

interface Props {
  readonly variant: Variant;
  readonly language: BotLanguage;
  onLanguage(language: BotLanguage): void;
}

/** The editor and its results. A game takes their place for a while, and they keep their state. */
export function Workshop({ variant, language, onLanguage }: Props): ReactNode {
  const { game } = variant;
  const [query] = useSearchParams();
  const member = useSignedIn();
  const draft = useWork(game, language);
  const bot: BotSource = { language, source: draft.source };
  const { run, start, stop } = useRun(variant, language);
  const [unreadable, setUnreadable] = useState<Unreadable>();
  const results = useRef<HTMLDivElement>(null);

  const played = [...((run?.marked ?? run?.duel)?.games ?? []), run?.firstFaulty];
  const watched = played.find((each) => each?.number === Number(query.get('watch')));
  const spars = query.has('play');
  const isAway = spars || watched !== undefined;
  const shown = useRef(isAway);
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shown.current === isAway) return;
    shown.current = isAway;
    scrollTo(0, 0);
    page.current!.closest('main')?.focus({ preventScroll: true });
  }, [isAway]);

  const own = new URLSearchParams(query);
  for (const name of ['watch', 'seat', 'move', 'play']) own.delete(name);
  const back = (
    <Link className="button" to={`?${own}`}>
      <ArrowLeft className="points-back" /> {t('workshop.back')}
    </Link>
  );

  function begin(rung?: Rung): void {
    start(bot, rung);
    results.current!.scrollIntoView({ block: 'nearest' });
  }

  function save(changed: BotSource, replaces = false): void {
    saveSource(game, changed.language, changed.source, replaces);
    setUnreadable(undefined);
    draft.dismissChange();
  }

  return (
    <div ref={page}>
      {watched && <Replay game={watched} source={run!.bot.source} back={back} />}
      {spars && <Sparring bot={bot} variant={variant} back={back} />}
      <div className="workshop" hidden={isAway}>
        {!isAway && <Choices variant={variant} language={language} onLanguage={onLanguage} />}
        <div className="stack tight workshop-bench">
          <div className="row">
            <button
              type="button"
              className="button primary"
              aria-keyshortcuts="Control+Enter"
              onClick={() => begin()}
            >
              <Play /> {t('workshop.run')}
            </button>
            <Link className="button" to={`?${own}&play`}>
              <Gamepad2 /> {t('workshop.sparring.title')}
            </Link>
            {run?.progress && (
              <button type="button" className="button" onClick={stop}>
                <Square /> {t('workshop.stop')}
              </button>
            )}
          </div>
          <Editor
            key={`${game} ${language}`}
            {...bot}
            label={t('workshop.codeLabel')}
            faultyLine={
              run?.bot.source === bot.source ? run.firstFaulty?.fault?.cause.line : undefined
            }
            completions={completionsOf(game, language)}
            onChange={(source) => save({ language, source })}
            onTooLong={() => setUnreadable('too-long')}
            onRun={begin}
          />
          <div role="status">
            {draft.changedElsewhere && <Notice>{t('workshop.changedElsewhere')}</Notice>}
          </div>
          <Alert reveal>
            {unreadable && t(`workshop.file.${unreadable}`, { limit: MAX_SOURCE_BYTES / 1024 })}
          </Alert>
          <Alert>{draft.isUnsaved && t('workshop.notBeingSaved')}</Alert>
          <p className="muted small">{t('workshop.editorHint')}</p>
          <Files
            bot={bot}
            starter={starterOf(game, language)}
            versions={draft.versions}
            onReplace={(replacement) => {
              save(replacement, true);
              onLanguage(replacement.language);
            }}
            onUnreadable={setUnreadable}
          />
          {member && (
            <Suspense>
              <HandInPanel member={member} bot={bot} variant={variant} />
            </Suspense>
          )}
        </div>
        <div className="stack workshop-side">
          <div ref={results} className="stack workshop-results">
            {run ? <Outcome run={run} /> : <p className="card">{t('workshop.introduction')}</p>}
          </div>
          <Ladder variant={variant} language={language} onChallenge={begin} />
        </div>
        <Reference game={game} language={language} />
      </div>
    </div>
  );
}
