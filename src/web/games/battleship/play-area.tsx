import './play-area.css';
import { Crosshair } from 'lucide-react';
import type { ReactNode } from 'react';
import { other, SEATS, type Seat } from '../../../core/seat.ts';
import { nameOf } from '../../match/narration.ts';
import { Alert } from '../../ui/notice.tsx';
import { TypedMove } from '../../ui/typed-move.tsx';
import type { PlayAreaProps } from '../game-screens.ts';
import { Board, type BoardProps } from './board/board.tsx';
import { drawingOf, type Mark } from './board/drawing.ts';
import { MarkIcon } from './board/sea.tsx';
import { Tally } from './board/tally.tsx';
import { useShotHint } from './review/hint.tsx';
import { useAim } from './use-aim.ts';

type Props = PlayAreaProps<'battleship'>;

export default function PlayArea(props: Props): ReactNode {
  const { match, viewpoint, actor, refusal } = props;
  const { panel, overlay } = useShotHint(match, viewpoint.you);
  const { aimed, pick, submit } = useAim(props);
  const { solo } = match.rules;
  const { volley } = match.view;
  // One player faces the other's waters. Otherwise the boards keep to the order of the seats.
  const facing = viewpoint.secret ? (match.you ?? undefined) : viewpoint.you;
  const target = other(facing ?? actor ?? 0);
  const shown: readonly Seat[] = solo ? [1] : facing === undefined ? SEATS : [target, facing];
  const shoots =
    viewpoint.held.some((seat) => !solo || seat === 0) && match.status.state !== 'over';

  const trigger = shoots && (
    <div className="trigger">
      <TypedMove
        label={volley > 1 ? 'Cells to fire at' : 'Cell to fire at'}
        placeholder={volley > 1 ? 'Or type cells: A1 B2' : 'Or type a cell'}
        action={
          <>
            <Crosshair /> Fire
            {volley > 1 && actor !== undefined
              ? ` ${aimed.length}/${volley}`
              : aimed[0] && ` at ${aimed[0]}`}
          </>
        }
        waiting={actor === undefined}
        onSubmit={submit}
      />
      <Alert>{refusal}</Alert>
      {panel}
    </div>
  );

  return (
    <div className="stack">
      <div className="both-waters" data-facing={facing !== undefined}>
        {shown.map((seat) => (
          <Waters
            key={seat}
            match={match}
            seat={seat}
            own={seat === facing}
            board={
              seat === target
                ? { aimed, overlay, onPick: actor === undefined ? undefined : pick }
                : {}
            }
          >
            {facing !== undefined && seat === target && trigger}
          </Waters>
        ))}
      </div>
      {facing === undefined && trigger}
      <Legend marks={solo ? ['miss', 'hit', 'sunk', 'gold'] : ['miss', 'hit', 'sunk']} />
      {!shoots && <Alert>{refusal}</Alert>}
    </div>
  );
}

interface WatersProps {
  readonly match: Props['match'];
  readonly seat: Seat;
  readonly own?: boolean;
  readonly board?: Pick<BoardProps, 'aimed' | 'overlay' | 'onPick'>;
  readonly children?: ReactNode;
}

/** One seat's board, with its name and what is left of its fleet. */
function Waters({ match, seat, own = false, board, children }: WatersProps): ReactNode {
  const { rules, status, view } = match;
  const won = rules.solo && status.state === 'over' && status.reason === 'fleet-sunk';
  const theirs = rules.solo ? 'The hidden fleet' : `${nameOf(match, seat)}’s waters`;
  const label = own ? 'Your waters' : theirs;
  return (
    <div
      className="waters stack tight"
      data-own={own}
      data-answered={own && !!match.players[other(seat)].computer}
    >
      <h2 className="eyebrow">{label}</h2>
      <Board label={label} size={rules} drawing={drawingOf(view.boards[seat], won)} {...board} />
      <Tally
        label={`Ships in ${label}`}
        fleet={rules.fleet}
        shots={view.boards[seat].shots}
        won={won}
      />
      {children}
    </div>
  );
}

const MARK_NAMES: Record<Mark, string> = { miss: 'Miss', hit: 'Hit', sunk: 'Sunk', gold: 'Won' };

function Legend({ marks }: { readonly marks: readonly Mark[] }): ReactNode {
  return (
    <ul className="legend plain-list muted small" aria-label="Legend">
      {marks.map((mark) => (
        <li key={mark}>
          <MarkIcon mark={mark} /> {MARK_NAMES[mark]}
        </li>
      ))}
    </ul>
  );
}
