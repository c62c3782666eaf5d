import { useState } from 'react';
import { all } from '../../../core/result.ts';
import { counted } from '../../../core/words.ts';
import { type Cell, formatCell, parseCell } from '../../../games/battleship/cell.ts';
import { readCells } from '../../../games/battleship/typed-cells.ts';
import type { PlayAreaProps } from '../game-screens.ts';

export interface Aim {
  readonly aimed: readonly string[];
  pick(cell: Cell, how: { readonly unsure: boolean }): void;
  /** Adds any typed cells, and fires if the volley is full. Returns whether the text was read. */
  submit(text: string): boolean;
}

/** The cells chosen for the next volley. They stay marked until the server has answered. */
export function useAim({ match, onMove, onRefuse }: PlayAreaProps<'battleship'>): Aim {
  const { volley } = match.view;
  const [aim, setAim] = useState({ ply: match.ply, cells: [] as string[], sent: false });
  const { cells: aimed, sent } =
    aim.ply === match.ply ? aim : { cells: [] as string[], sent: false };

  function hold(cells: string[]): void {
    onRefuse(undefined);
    setAim({ ply: match.ply, cells, sent: false });
  }

  async function fire(cells: string[]): Promise<void> {
    const fired = { ply: match.ply, cells, sent: true };
    setAim(fired);
    const accepted = await onMove({ fire: cells });
    // A refused volley is kept, to be corrected.
    const left = { ...fired, cells: accepted || volley === 1 ? [] : cells, sent: false };
    setAim((now) => (now === fired ? left : now));
  }

  return {
    aimed,
    pick(cell, { unsure }) {
      if (sent) return;
      const name = formatCell(cell);
      const again = aimed.includes(name);
      if (volley === 1 && (again || !unsure)) fire([name]);
      else hold(again ? aimed.filter((each) => each !== name) : [...aimed, name].slice(-volley));
    },
    submit(text) {
      if (sent) return false;
      const words = text === '' ? [] : readCells(text);
      const typed = all(words.map((word) => parseCell(word, match.rules)));
      if (!typed.ok) {
        onRefuse(typed.detail);
        return false;
      }
      const named = typed.value.map(formatCell);
      const cells = [
        ...new Set(named.length >= volley ? named : [...aimed, ...named].slice(-volley)),
      ];
      if (cells.length >= volley) fire(cells);
      else hold(cells);
      if (cells.length < volley && text === '') {
        onRefuse(
          `Choose ${counted(volley - cells.length, cells.length > 0 ? 'more cell' : 'cell')} to fire at.`,
        );
      }
      return true;
    },
  };
}
