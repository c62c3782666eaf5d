import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import { lazyWithMessages } from './language/choice.ts';
import { t } from './language/speaker.ts';
import { HomePage } from './pages/home.tsx';
import { Shell } from './shell/shell.tsx';
import { DeadEnd } from './ui/dead-end.tsx';

// Only the home page is in the first download.
const NewMatchPage = lazyWithMessages(() => import('./pages/new-match.tsx'));
const MatchPage = lazyWithMessages(() => import('./pages/match.tsx'));
const ParallaxPage = lazyWithMessages(() => import('./games/battleship/parallax/page.tsx'));
const ReviewPage = lazyWithMessages(() => import('./review/page.tsx'));
const GamesPage = lazyWithMessages(() => import('./pages/games.tsx'));
const PuzzlesPage = lazyWithMessages(() => import('./puzzles/page.tsx'));
const PuzzlePage = lazyWithMessages(() => import('./puzzles/puzzle-page.tsx'));
const LessonPage = lazyWithMessages(() => import('./lessons/page.tsx'));
const WriteABotPage = lazyWithMessages(() => import('./pages/write-a-bot.tsx'));
const WorkshopPage = lazyWithMessages(() => import('./workshop/page.tsx'));
const TournamentsPage = lazyWithMessages(() => import('./tournament/list-page.tsx'));
const NewTournamentPage = lazyWithMessages(() => import('./tournament/form/page.tsx'));
const RunAgainPage = lazyWithMessages(() => import('./tournament/form/again-page.tsx'));
const TournamentPage = lazyWithMessages(() => import('./tournament/page.tsx'));
const HostPage = lazyWithMessages(() => import('./host/page.tsx'));
const CardsPage = lazyWithMessages(() => import('./tournament/cards-page.tsx'));
const RoomPage = lazyWithMessages(() => import('./rooms/page.tsx'));
const JoinPage = lazyWithMessages(() => import('./classes/join/page.tsx'));
const NewClassPage = lazyWithMessages(() => import('./classes/teacher/new-class.tsx'));
const ClassPage = lazyWithMessages(() => import('./classes/member/page.tsx'));
const TeacherPage = lazyWithMessages(() => import('./classes/teacher/page.tsx'));
const ClassEventPage = lazyWithMessages(() => import('./classes/teacher/event-page.tsx'));
const ClassProjector = lazyWithMessages(() => import('./classes/projector-page.tsx'));
const GradebookPage = lazyWithMessages(() => import('./classes/gradebook-page.tsx'));
const NewTaskPage = lazyWithMessages(() => import('./classes/tasks/new-task-page.tsx'));
const TaskPage = lazyWithMessages(() => import('./classes/tasks/task-page.tsx'));
const ContestPage = lazyWithMessages(() => import('./classes/tasks/contest-page.tsx'));

export function Pages(): ReactNode {
  return (
    <Routes>
      <Route element={<Shell />}>
        <Route index element={<HomePage />} />
        <Route path="new" element={<NewMatchPage />} />
        <Route path="m/:id" element={<MatchPage />} />
        <Route path="m/:id/review" element={<ReviewPage />} />
        <Route path="parallax" element={<ParallaxPage />} />
        <Route path="games" element={<GamesPage />} />
        <Route path="puzzles" element={<PuzzlesPage />} />
        <Route path="puzzles/:name" element={<PuzzlePage />} />
        <Route path="lessons/:name" element={<LessonPage />} />
        <Route path="write-a-bot" element={<WriteABotPage />} />
        <Route path="workshop" element={<WorkshopPage />} />
        <Route path="host" element={<HostPage />} />
        <Route path="t" element={<TournamentsPage />} />
        <Route path="t/new" element={<NewTournamentPage />} />
        <Route path="t/:id" element={<TournamentPage />} />
        <Route path="t/:id/again" element={<RunAgainPage />} />
        <Route path="t/:id/cards" element={<CardsPage />} />
        <Route path="join" element={<JoinPage />} />
        <Route path="c/new" element={<NewClassPage />} />
        <Route path="c/:id" element={<ClassPage />} />
        <Route path="c/:id/teacher" element={<TeacherPage />} />
        <Route path="c/:id/event" element={<ClassEventPage />} />
        <Route path="c/:id/projector" element={<ClassProjector />} />
        <Route path="c/:id/gradebook" element={<GradebookPage />} />
        <Route path="c/:id/tasks/new" element={<NewTaskPage />} />
        <Route path="c/:id/tasks/:task" element={<TaskPage />} />
        <Route path="c/:id/tasks/:task/contest" element={<ContestPage />} />
        <Route path="rooms/:name" element={<RoomPage />} />
        <Route
          path="*"
          element={<DeadEnd title={t('shell.noPage.title')}>{t('shell.noPage.text')}</DeadEnd>}
        />
      </Route>
    </Routes>
  );
}
