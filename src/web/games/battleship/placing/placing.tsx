import './placing.css';
import '../sideways.css';
import { ArrowRight, Check, Eraser, Shuffle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Cell, formatCell, parseCell } from '../../../../games/battleship/cell.ts';
import type { Ends } from '../../../../games/battleship/fleet.ts';
import type { BattleshipRules } from '../../../../games/battleship/rules.ts';
import { endsOf, lineFrom, type Step } from '../../../../games/battleship/ship.ts';
import { tellFailure } from '../../../server/tell-failure.ts';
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
  readonly stored: StoredDraft;
  /** For someone who hides a fleet from themselves: the last ship sends it, and chance is unseen. */
  readonly hiding?: boolean;
  /** `lastShip` is given if laying it sent the fleet. */
  onReady(place: Ends[] | 'random', lastShip?: readonly string[]): void;
}

/** A larger fleet is packed in rows, so that the buttons below it stay in sight. */
const MOST_LISTED = 6;

const STEP_WORDS: Record<string, string> = {
  '0,1': 'Across',
  '1,0': 'Down',
  '1,1': 'Down right',
  '1,-1': 'Down left',
};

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

export function Placing({ rules, stored, hiding = false, onReady }: Props): ReactNode {
  const [log, announce] = useAnnouncer();
  const drafting = useDraft(rules, stored, {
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
    const cell = parseCell(text, rules);
    if (!cell.ok) drafting.refuse(tellFailure(cell));
    return cell.ok && drafting.pick(cell.value);
  }

  return (
    <div className="placing" {...dragHandlers}>
      <div className="placing-board">
        <Board
          label="Your waters"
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
              aria-label={`Direction: ${STEP_WORDS[String(step)]}`}
              onClick={drafting.turnChosen}
            >
              <ArrowRight style={{ rotate: `${angleOf(step)}rad` }} /> {STEP_WORDS[String(step)]}
            </button>
          )}
          <button type="button" className="button" onClick={drafting.clear}>
            <Eraser /> Clear
          </button>
        </div>
        <div className="placing-finish">
          {!hiding && (
            <button type="button" className="button" onClick={drafting.randomise}>
              <Shuffle /> Random
            </button>
          )}
          {hiding && !complete ? (
            <button
              type="button"
              className="button primary large"
              onClick={() => onReady('random')}
            >
              <Shuffle /> Let the computer hide it
            </button>
          ) : (
            <button
              type="button"
              className="button primary large"
              disabled={!complete}
              onClick={() => onReady(endsOfDraft(draft))}
            >
              <Check /> Ready
            </button>
          )}
        </div>
        <TypedMove
          label="Cell for the ship"
          placeholder="Or type a cell"
          action="Place"
          secondary
          onSubmit={placeTyped}
        />
        <Alert reveal>{refusal}</Alert>
        <p className="muted small">
          Choose a ship, then the cell of its top or left end. Tap a placed ship to turn it, or drag
          it.
        </p>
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
    <fieldset className={ships.length <= MOST_LISTED ? 'dock roomy' : 'dock'} aria-label="Ships">
      {ships.map(({ name, size, slot, placed }) => (
        <button
          key={slot}
          type="button"
          data-slot={slot}
          data-placed={placed}
          aria-label={`${name}, length ${size}${placed ? ', placed' : ''}`}
          aria-pressed={slot === drafting.chosen}
          onClick={() => drafting.choose(slot)}
        >
          <ShipIcon name={name} size={size} />
          <span>
            {name} {placed && <Check />}
          </span>
        </button>
      ))}
    </fieldset>
  );
}
