import './sideways.css';
import './play-area.css';
import { Crosshair, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { other, SEATS, type Seat } from '../../../core/seat.ts';
import { allCells, type Cell, cellAt, formatCell } from '../../../games/battleship/cell.ts';
import { cellNamer } from '../../labels/choice.ts';
import { LabelsChoice } from '../../labels/field.tsx';
import { t } from '../../language/speaker.ts';
import { nameOf } from '../../match/narration.ts';
import { useStored } from '../../storage/stored.ts';
import { CheckField } from '../../ui/fields.tsx';
import { Alert } from '../../ui/notice.tsx';
import { TypedMove } from '../../ui/typed-move.tsx';
import type { PlayAreaProps } from '../game-screens.ts';
import { Board, type BoardProps } from './board/board.tsx';
import { drawingOf, type Mark, type Note, withNotes } from './board/drawing.ts';
import { MarkIcon } from './board/sea.tsx';
import { Tally } from './board/tally.tsx';
import { useShotHint } from './review/hint.tsx';
import { useAim } from './use-aim.ts';
import { rulingOut, useNotes } from './use-notes.ts';

type Props = PlayAreaProps<'battleship'>;

export default function PlayArea(props: Props): ReactNode {
  const { match, viewpoint, actor, refusal } = props;
  const { panel, overlay } = useShotHint(match, viewpoint.you);
  const { solo } = match.rules;
  const { volley } = match.view;
  // One player faces the other's waters. Otherwise the boards keep to the order of the seats.
  const facing = viewpoint.secret ? (match.you ?? undefined) : viewpoint.you;
  const target = other(facing ?? actor ?? 0);
  const shown: readonly Seat[] = solo ? [1] : facing === undefined ? SEATS : [target, facing];
  const shoots =
    viewpoint.held.some((seat) => !solo || seat === 0) && match.status.state !== 'over';

  const notes = useNotes(match, target);
  const noted = withNotes(drawingOf(match.view.boards[target]), notes.byCell);
  const { aimed, pick, submit, withdraw } = useAim(props, noted);
  function onPencil(cell: Cell): void {
    withdraw(formatCell(cell));
    notes.pencil(formatCell(cell));
  }
  const onFire = actor === undefined ? undefined : pick;
  const targeting = {
    overlay,
    ...(shoots && { aimed, drawing: noted, onPencil }),
    onPick: shoots && notes.pencilling ? onPencil : onFire,
  };
  const automatic = useStored(rulingOut);
  const marks: Mark[] = solo ? ['miss', 'hit', 'sunk', 'gold'] : ['miss', 'hit', 'sunk'];

  const nameCell = cellNamer(match);
  const example = formatCell(cellAt(match.rules, 1, 1) ?? allCells(match.rules).at(-1)!);
  const fireAtOne = aimed[0]
    ? t('board.fireAtButton', { cell: nameCell(aimed[0]) })
    : t('board.fireButton');

  const trigger = shoots && (
    <div className="trigger">
      <TypedMove
        label={t(volley > 1 ? 'board.cellsToFireAt' : 'board.cellToFireAt')}
        placeholder={
          volley > 1
            ? t('board.cellsExample', { first: nameCell('A1'), second: nameCell(example) })
            : t('board.cellExample', { cell: nameCell(example) })
        }
        action={
          <>
            <Crosshair />{' '}
            {volley > 1 && actor !== undefined
              ? t('board.fireVolleyButton', { aimed: aimed.length, volley })
              : fireAtOne}
          </>
        }
        waiting={actor === undefined}
        onSubmit={submit}
      />
      <button
        type="button"
        className="button"
        title={t('board.pencilTip')}
        aria-pressed={notes.pencilling}
        onClick={() => notes.setPencilling(!notes.pencilling)}
      >
        <Pencil /> {t('board.pencilButton')}
      </button>
      {panel}
      <Alert>{refusal}</Alert>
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
            board={seat === target ? targeting : {}}
          >
            {facing !== undefined && seat === target && trigger}
          </Waters>
        ))}
      </div>
      {facing === undefined && trigger}
      <Legend marks={[...marks, ...(shoots ? new Set(noted.notes?.values()) : [])]} />
      {shoots && match.rules.touching !== 'allowed' && (
        <div className="legend small">
          <CheckField
            label={t('board.ruleOutSwitch')}
            value={automatic}
            onChange={(on) => {
              withdraw();
              rulingOut.set(on);
            }}
          />
        </div>
      )}
      <LabelsChoice match={match} />
      {!shoots && <Alert reveal>{refusal}</Alert>}
    </div>
  );
}

interface WatersProps {
  readonly match: Props['match'];
  readonly seat: Seat;
  readonly own?: boolean;
  readonly board?: Partial<BoardProps>;
  readonly children?: ReactNode;
}

/** One seat's board, with its name and what is left of its fleet. */
function Waters({ match, seat, own = false, board, children }: WatersProps): ReactNode {
  const { rules, status, view } = match;
  const won = rules.solo && status.state === 'over' && status.reason === 'fleet-sunk';
  const name = nameOf(match, seat);
  const theirs = rules.solo
    ? { waters: t('board.hiddenFleet'), ships: t('board.hiddenShips') }
    : { waters: t('board.watersOf', { name }), ships: t('board.shipsOf', { name }) };
  const label = own ? t('board.yourWaters') : theirs.waters;
  return (
    <div
      className="waters stack tight"
      data-own={own}
      data-answered={own && !!match.players[other(seat)].computer}
    >
      <h2 className="eyebrow">{label}</h2>
      <Board
        label={label}
        size={rules}
        labels={match.labels}
        drawing={drawingOf(view.boards[seat], won)}
        {...board}
      />
      <Tally
        label={own ? t('board.yourShips') : theirs.ships}
        fleet={rules.fleet}
        shots={view.boards[seat].shots}
        won={won}
      />
      {children}
    </div>
  );
}

function Legend({ marks }: { readonly marks: readonly (Mark | Note)[] }): ReactNode {
  return (
    <ul className="legend plain-list muted small" aria-label={t('board.legend')}>
      {marks.map((mark) => (
        <li key={mark}>
          <MarkIcon mark={mark} /> {t(`board.legend.${mark}`)}
        </li>
      ))}
    </ul>
  );
}
