import { Trophy } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useEffect, useId, useRef, useState } from 'react';
import { other, type Seat } from '../../../../core/seat.ts';
import { formatCell } from '../../../../games/battleship/cell.ts';
import type { MatchView } from '../../../../match/view.ts';
import { t } from '../../../language/speaker.ts';
import { nameOf } from '../../../match/narration.ts';
import { moversIn } from '../../../match/viewpoint.ts';
import { Board } from '../board/board.tsx';
import { drawingOf } from '../board/drawing.ts';
import { Tally } from '../board/tally.tsx';

interface Props {
  readonly match: MatchView & { readonly game: 'battleship' };
  readonly seat: Seat;
  /** True if the other player has just typed an attack, so that the keyboard passes with the turn. */
  readonly takesKeyboard: boolean;
  /** A typed cell comes as it was typed. Resolves to whether the attack was made. */
  onAttack(by: Seat, cell: string, typed: boolean): Promise<boolean>;
}

/** One player's fleet, which the other can attack by a tap, and that player's own controls. */
export function Side({ match, seat, takesKeyboard, onAttack }: Props): ReactNode {
  const { rules, status, view } = match;
  const name = nameOf(match, seat);
  const [attacker] = moversIn(match);
  const onTurn = attacker === seat;
  const underAttack = attacker === other(seat);
  const [text, setText] = useState('');
  const [aimed, setAimed] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const card = useRef<HTMLElement>(null);
  const id = useId();

  useEffect(() => {
    if (onTurn && takesKeyboard) input.current?.focus();
  }, [onTurn, takesKeyboard]);

  // A phone has room for one board, so the one to tap next comes into view.
  const wasUnderAttack = useRef(underAttack);
  useEffect(() => {
    if (underAttack && !wasUnderAttack.current && !takesKeyboard) {
      card.current?.querySelector('.board')?.scrollIntoView({ block: 'nearest' });
    }
    wasUnderAttack.current = underAttack;
  }, [underAttack, takesKeyboard]);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await onAttack(seat, text, true)) setText('');
  }

  function pick(cell: string, unsure: boolean): void {
    const aiming = unsure && cell !== aimed;
    setAimed(aiming ? cell : undefined);
    if (!aiming) onAttack(other(seat), cell, false);
  }

  return (
    <section ref={card} className="side card stack tight" aria-label={name} data-turn={onTurn}>
      <div className="row spread">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        {onTurn && <span className="badge lit">{t('parallaxPage.onTurnBadge')}</span>}
        {status.state === 'over' && status.winner === seat && (
          <span className="badge lit">
            <Trophy /> {t('parallaxPage.winnerBadge')}
          </span>
        )}
      </div>
      <Board
        label={t('board.watersOf', { name })}
        labels={match.labels}
        size={rules}
        drawing={drawingOf(view.boards[seat])}
        aimed={underAttack && aimed ? [aimed] : []}
        onPick={underAttack ? (cell, { unsure }) => pick(formatCell(cell), unsure) : undefined}
      />
      <Tally
        label={t('parallaxPage.shipsOf', { name })}
        fleet={rules.fleet}
        shots={view.boards[seat].shots}
      />
      <form className="field" onSubmit={submit}>
        <label className="field-label" htmlFor={id}>
          {t('parallaxPage.cellField', { name })}
        </label>
        <div className="typed-move">
          <input
            ref={input}
            id={id}
            type="text"
            className="input"
            placeholder={t('parallaxPage.cellPlaceholder', { name: nameOf(match, other(seat)) })}
            dir="auto"
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            disabled={!onTurn}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <button type="submit" className="button primary" disabled={!onTurn}>
            {t('parallaxPage.attackButton')}
          </button>
        </div>
      </form>
    </section>
  );
}
