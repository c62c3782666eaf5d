import { ArrowRight, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useParams } from 'react-router';
import { DIFFICULTIES, type Difficulty } from '../../computer/puzzler.ts';
import type { PuzzleKind } from '../../computer/puzzles.ts';
import { TRAINERS } from '../games/trainers.ts';
import { number, t } from '../language/speaker.ts';
import { attempts, mistakes, noteAttempt, openMistakes } from '../progress/attempts.ts';
import type { PuzzleWish } from '../review/worker.ts';
import { useStored } from '../storage/stored.ts';
import { useCaughtUp } from '../storage/use-caught-up.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { ChoiceField } from '../ui/fields.tsx';
import { Loading } from '../ui/loading.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { dailyId, today } from './daily.ts';
import { DailyResult, tellDay } from './daily-result.tsx';
import { difficultyReached, nextRung, type Rung, rungId } from './ladder.ts';
import { Solving, UNTRIED, WishedPuzzle } from './solving.tsx';
import { TrainingPage } from './training-page.tsx';

/** `/puzzles/{name}`, where the name is `daily`, `mistakes`, a kind, or one puzzle's spelling. */
export default function PuzzlePage(): ReactNode {
  const { name = '' } = useParams();
  if (!useCaughtUp()) return <Loading />;
  const kinds = Object.values(TRAINERS).flatMap(({ kinds }): readonly PuzzleKind[] => kinds);
  const kind = kinds.find((each) => each === name);
  if (kind) return <Ladder kind={kind} />;
  if (name === 'daily') return <Daily />;
  if (name === 'mistakes') return <OwnMistakes />;
  return (
    <TrainingPage title={t('puzzles.linkedTitle')}>
      <Attempted wish={{ spelling: name }} next={<MorePuzzles />} />
    </TrainingPage>
  );
}

function Daily(): ReactNode {
  const [day] = useState(today);
  return (
    <TrainingPage title={t('home.dailyLink')} place={tellDay(day)}>
      <Attempted id={dailyId(day)} wish={{ date: day }} next={<DailyResult day={day} />} />
    </TrainingPage>
  );
}

function Ladder({ kind }: { readonly kind: PuzzleKind }): ReactNode {
  const [chosen, setChosen] = useState<Difficulty>();
  const rungAt = (difficulty = difficultyReached(attempts.get(), kind)): Rung =>
    nextRung(attempts.get(), kind, difficulty);
  const [rung, setRung] = useState(() => rungAt());
  const place = t('puzzles.rung', { difficulty: rung.difficulty, number: rung.seed });
  return (
    <TrainingPage title={t(`puzzles.kind.${kind}`)} place={place}>
      <Attempted
        key={rungId(rung)}
        id={rungId(rung)}
        wish={rung}
        next={<NextPuzzle onClick={() => setRung(rungAt(chosen))} />}
      />
      <ChoiceField
        label={t('puzzles.difficultyLabel')}
        value={rung.difficulty}
        options={DIFFICULTIES.map((each) => [each, number(each)])}
        onChange={(difficulty) => {
          setChosen(difficulty);
          setRung(rungAt(difficulty));
        }}
      />
    </TrainingPage>
  );
}

function OwnMistakes(): ReactNode {
  const latest = (): string[] => openMistakes(mistakes.get(), attempts.get());
  const [open, setOpen] = useState(latest);
  const spelling = open.at(-1);
  return (
    <TrainingPage
      title={t('puzzles.mistakes.title')}
      place={t('puzzles.mistakes.open', { count: open.length })}
    >
      {spelling ? (
        <Attempted
          key={spelling}
          id={spelling}
          wish={{ spelling }}
          next={<NextPuzzle onClick={() => setOpen(latest())} />}
        />
      ) : (
        <MorePuzzles />
      )}
    </TrainingPage>
  );
}

interface AttemptedProps {
  /** Under which the tries are kept. Without one they last only as long as the page. */
  readonly id?: string;
  readonly wish: PuzzleWish;
  readonly next: ReactNode;
}

function Attempted({ id, wish, next }: AttemptedProps): ReactNode {
  const kept = useStored(attempts).find((attempt) => attempt.id === id);
  const [unkept, setUnkept] = useState(UNTRIED);
  const share = (
    <>
      <Share2 /> {t('puzzles.linkButton')}
    </>
  );
  return (
    <WishedPuzzle wish={wish}>
      {(puzzle) => (
        <>
          <Solving
            puzzle={puzzle}
            standing={kept ?? unkept}
            onChange={id ? (standing) => noteAttempt({ id, ...standing }) : setUnkept}
            next={next}
          />
          <div className="row">
            <DialogButton label={share} title={t('puzzles.linkButton')}>
              <ShareLink label={t('puzzles.linkButton')} path={`/puzzles/${puzzle.spelling}`} />
            </DialogButton>
          </div>
        </>
      )}
    </WishedPuzzle>
  );
}

function NextPuzzle({ onClick }: { onClick(): void }): ReactNode {
  return (
    <button type="button" className="button primary" onClick={onClick}>
      {t('puzzles.nextButton')} <ArrowRight />
    </button>
  );
}

function MorePuzzles(): ReactNode {
  return (
    <Link className="button primary" to="/puzzles">
      {t('puzzles.moreButton')}
    </Link>
  );
}
