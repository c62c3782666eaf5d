import './placing.css';
import '../sideways.css';
import { ArrowRight, Check, Eraser, Shuffle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Cell, formatCell } from '../../../../games/battleship/cell.ts';
import type { Ends } from '../../../../games/battleship/fleet.ts';
import type { BattleshipRules } from '../../../../games/battleship/rules.ts';
import { endsOf, lineFrom, type Step } from '../../../../games/battleship/ship.ts';
import { nameShip } from '../../../../games/battleship/wording.ts';
import type { Labels } from '../../../../messages/labels.ts';
import { cellNamer, labellingFor } from '../../../labels/choice.ts';
import { LabelsChoice } from '../../../labels/field.tsx';
import { readTypedCell } from '../../../labels/typing.ts';
import { speaker, t } from '../../../language/speaker.ts';
import { useAnnouncer } from '../../../ui/announcer.tsx';
import { Alert } from '../../../ui/notice.tsx';
import { TypedMove } from '../../../ui/typed-move.tsx';
import { Board } from '../board/board.tsx';
import { type DrawnShip, drawingOfShips } from '../board/drawing.ts';
import { ShipIcon } from '../board/hull.tsx';
import { type Draft, lay, type Placement, slotAt, stepsOf } from './draft.ts';
import { type Drafting, type StoredDraft, useDraft } from './use-draft.ts';
import { useDrag } from './use-drag.ts';

interface Props {
  readonly rules: BattleshipRules;
  readonly labels: Labels | undefined;
  readonly stored: StoredDraft;
  /** For someone who hides a fleet from themselves: the last ship sends it, and chance is unseen. */
  readonly hiding?: boolean;
  /** `lastShip` is given if laying it sent the fleet. */
  onReady(place: Ends[] | 'random', lastShip?: readonly string[]): void;
}

/** A larger fleet is packed in rows, so that the buttons below it stay in sight. */
const MOST_LISTED = 6;

function tellStep([down, across]: Step): string {
  if (down === 0) return t('placing.direction.across');
  if (across === 0) return t('placing.direction.down');
  return t(across > 0 ? 'placing.direction.downRight' : 'placing.direction.downLeft');
}

export function endsOfDraft(draft: Draft): Ends[] {
  return draft.flatMap((cells) => (cells ? [endsOf(cells)] : []));
}

export function shipsOfDraft(
  { fleet }: BattleshipRules,
  draft: Draft,
  chosen?: number,
): DrawnShip[] {
  return draft.flatMap((cells, slot): DrawnShip[] => {
    const look = slot === chosen ? 'chosen' : 'afloat';
    return cells ? [{ name: fleet[slot]!.name, cells: cells.map(formatCell), look }] : [];
  });
}

export function Placing({ rules, labels, stored, hiding = false, onReady }: Props): ReactNode {
  const [log, announce] = useAnnouncer();
  const drafting = useDraft(rules, stored, {
    nameCell: cellNamer({ rules, labels }),
    announce,
    onComplete: (draft, lastShip) =>
      hiding && onReady(endsOfDraft(draft), lastShip.map(formatCell)),
  });
  const { draft, chosen, step, refusal } = drafting;
  const [dragged, dragHandlers] = useDrag(rules, drafting);
  const [pointed, setPointed] = useState<Cell>();
  const complete = !draft.includes(null);

  const hovering =
    chosen !== undefined && pointed !== undefined && slotAt(draft, pointed) === undefined;
  const tried = dragged ?? (hovering ? { slot: chosen, start: pointed, step } : undefined);
  const ships = shipsOfDraft(rules, draft, dragged?.slot ?? chosen);

  function placeTyped(text: string): boolean {
    const cell = readTypedCell(text, rules, labellingFor({ rules, labels }));
    if (!cell.ok) drafting.refuse(cell);
    return cell.ok && drafting.pick(cell.value);
  }

  return (
    <div className="placing" {...dragHandlers}>
      <div className="placing-board">
        <Board
          label={t('board.yourWaters')}
          labels={labels}
          size={rules}
          drawing={drawingOfShips(tried ? [...ships, ghostOf(rules, draft, tried)] : ships)}
          onPick={drafting.pick}
          onPoint={setPointed}
        />
      </div>
      <div className="placing-side stack tight">
        <Dock rules={rules} drafting={drafting} />
        <div className="placing-tools">
          {stepsOf(rules).length > 1 && (
            <button
              type="button"
              className="button"
              aria-label={t('placing.directionButton', { direction: tellStep(step) })}
              onClick={drafting.turnChosen}
            >
              <span className="row" dir="ltr">
                <ArrowRight style={{ rotate: `${angleOf(step)}rad` }} />
              </span>{' '}
              {tellStep(step)}
            </button>
          )}
          <button type="button" className="button" onClick={drafting.clear}>
            <Eraser /> {t('placing.clearButton')}
          </button>
        </div>
        <div className="placing-finish">
          {!hiding && (
            <button type="button" className="button" onClick={drafting.randomise}>
              <Shuffle /> {t('placing.randomButton')}
            </button>
          )}
          {hiding && !complete ? (
            <button
              type="button"
              className="button primary large"
              onClick={() => onReady('random')}
            >
              <Shuffle /> {t('placing.hideButton')}
            </button>
          ) : (
            <button
              type="button"
              className="button primary large"
              disabled={!complete}
              onClick={() => onReady(endsOfDraft(draft))}
            >
              <Check /> {t('placing.readyButton')}
            </button>
          )}
        </div>
        <TypedMove
          label={t('placing.cellField')}
          placeholder={t('placing.cellPlaceholder')}
          action={t('placing.placeButton')}
          secondary
          onSubmit={placeTyped}
        />
        <Alert reveal>{refusal}</Alert>
        <p className="muted small">{t('placing.help')}</p>
        <LabelsChoice match={{ labels }} />
      </div>
      {log}
    </div>
  );
}

function angleOf([down, across]: Step): number {
  return Math.atan2(down, across);
}

/** A ship as it would lie, cut short where it would leave the board. */
function ghostOf(rules: BattleshipRules, draft: Draft, placement: Placement): DrawnShip {
  const { name, size } = rules.fleet[placement.slot]!;
  let cells: Cell[] | undefined;
  for (let length = size; !cells; length--)
    cells = lineFrom(rules, placement.start, placement.step, length);
  return {
    name,
    cells: cells.map(formatCell),
    look: lay(rules, draft, placement).ok ? 'ghost' : 'blocked',
  };
}

function Dock({
  rules,
  drafting,
}: {
  readonly rules: BattleshipRules;
  readonly drafting: Drafting;
}): ReactNode {
  const ships = rules.fleet.map((ship, slot) => ({
    ...ship,
    slot,
    placed: !!drafting.draft[slot],
  }));
  return (
    <fieldset
      className={ships.length <= MOST_LISTED ? 'dock roomy' : 'dock'}
      aria-label={t('placing.ships')}
    >
      {ships.map(({ name, size, slot, placed }) => (
        <button
          key={slot}
          type="button"
          data-slot={slot}
          data-placed={placed}
          aria-label={t(placed ? 'placing.shipPlaced' : 'placing.shipToPlace', {
            ship: nameShip(speaker, name),
            size,
          })}
          aria-pressed={slot === drafting.chosen}
          onClick={() => drafting.choose(slot)}
        >
          <ShipIcon name={name} size={size} />
          <span>
            <bdi>{nameShip(speaker, name)}</bdi> {placed && <Check />}
          </span>
        </button>
      ))}
    </fieldset>
  );
}
