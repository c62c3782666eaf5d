import { useState } from 'react';
import { ok, type Refusal, refuseInApp } from '../../../core/result.ts';
import type { NameCell } from '../../../core/wording.ts';
import { type Cell, formatCell } from '../../../games/battleship/cell.ts';
import { cellNamer, labellingFor } from '../../labels/choice.ts';
import { readTypedCells } from '../../labels/typing.ts';
import { t } from '../../language/speaker.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import type { PlayAreaProps } from '../game-screens.ts';
import type { Press } from './board/board.tsx';
import type { Drawing } from './board/drawing.ts';
import { isMeantForPlacing } from './placing/just-hidden.ts';

export interface Aim {
  readonly aimed: readonly string[];
  pick(cell: Cell, press: Press): void;
  /** Adds any typed cells, and fires if the volley is full. Returns whether the text was read. */
  submit(text: string): boolean;
  /** Takes back a warning when the marks change, and the aim at a cell that is being pencilled. */
  withdraw(pencilled?: string): void;
}

/** Worded while drawing, as the language and the labels may change. */
type Warning = (nameCell: NameCell) => string;

interface Volley {
  readonly ply: number;
  readonly cells: readonly string[];
  /** The cells that the player has just been warned off, and may now insist on. */
  readonly warned?: readonly string[];
  readonly sent?: boolean;
}

/** The cells of `target` chosen for the next volley. They stay marked until it is answered. */
export function useAim(
  { match, onMove, onRefuse }: PlayAreaProps<'battleship'>,
  target: Drawing,
): Aim {
  const {
    ply,
    rules,
    view: { volley },
  } = match;
  const [held, setHeld] = useState<Volley>({ ply, cells: [] });
  const { cells: aimed, warned = [], sent }: Volley = held.ply === ply ? held : { ply, cells: [] };

  function warn(warning: Warning | undefined): void {
    onRefuse(warning && (() => warning(cellNamer(match))));
  }

  function hold(cells: readonly string[], warning?: Warning, doubted?: readonly string[]): void {
    warn(warning);
    setHeld({ ply, cells, warned: doubted });
  }

  async function fire(cells: readonly string[]): Promise<void> {
    const fired = { ply, cells, sent: true };
    setHeld(fired);
    const accepted = await onMove({ fire: cells });
    // A refused volley is kept, to be corrected.
    const left = { ply, cells: accepted || volley === 1 ? [] : cells };
    setHeld((now) => (now === fired ? left : now));
  }

  function refuse(refusal: Refusal): void {
    warn((nameCell) => tellFailure(refusal, nameCell));
  }

  function refuseSpent(cells: readonly string[]): boolean {
    const spent = rules.repeats === 'refused' && cells.find((cell) => target.marks.has(cell));
    if (spent) refuse(refuseInApp('already-shot', { cell: spent }));
    return Boolean(spent);
  }

  function doubtAbout(cell: string): Warning | undefined {
    if (warned.includes(cell)) return undefined;
    const note = target.notes?.get(cell);
    return note && ((nameCell) => t(`board.doubt.${note}`, { cell: nameCell(cell) }));
  }

  return {
    aimed,
    withdraw(pencilled) {
      if (!sent) hold(aimed.filter((cell) => cell !== pencilled && !warned.includes(cell)));
    },
    pick(cell, { unsure, doubled }) {
      const name = formatCell(cell);
      // The first of the two has fired already, or has warned, or has put this board under the
      // mouse. Only where a tap merely aims does the second have something to add.
      const isIdle = doubled && (!unsure || warned.includes(name));
      if (sent || isIdle || refuseSpent([name])) return;
      const again = aimed.includes(name);
      const stray = !again && target.marks.size === 0 && isMeantForPlacing(match.id, name);
      const doubt = stray ? (): string => t('board.doubt.stray') : doubtAbout(name);
      if (volley > 1 && again) hold(aimed.filter((each) => each !== name));
      // Two taps fire at any small cell, so the question comes with the second.
      else if (volley === 1 && unsure && !again && !stray) hold([name]);
      else if (doubt)
        hold(
          volley > 1 ? aimed : [name],
          (nameCell) => `${doubt(nameCell)} ${t('board.pressCellAgain', { cell: nameCell(name) })}`,
          [name],
        );
      else if (volley === 1) fire([name]);
      else hold([...aimed, name].slice(-volley));
    },
    submit(text) {
      if (sent) return false;
      const typed = text === '' ? ok([]) : readTypedCells(text, rules, labellingFor(match));
      if (!typed.ok) refuse(typed);
      if (!typed.ok || refuseSpent(typed.value.map(formatCell))) return false;
      const named = typed.value.map(formatCell);
      const cells = [
        ...new Set(named.length >= volley ? named : [...aimed, ...named].slice(-volley)),
      ];
      // A volley's cells were questioned as they were picked, but a single one may only be aimed at.
      const unasked = volley === 1 ? cells : named;
      const doubt = unasked.map(doubtAbout).find(Boolean);
      const lacking: Warning = () =>
        t(cells.length > 0 ? 'board.chooseMoreCells' : 'board.chooseCells', {
          count: volley - cells.length,
        });
      if (doubt)
        hold(cells, (nameCell) => `${doubt(nameCell)} ${t('board.pressFireAgain')}`, unasked);
      else if (cells.length >= volley) fire(cells);
      else hold(cells, text === '' ? lacking : undefined);
      return true;
    },
  };
}
