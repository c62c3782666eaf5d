import { cleanName } from '../core/names.ts';
import type { Newcomer } from './log.ts';

/** Stands for a name in which nothing can be seen. */
export const UNNAMED = 'Unnamed';

/** Release 1.0 stored names that hide or reorder text. */
function shown(name: string): string {
  return cleanName(name) || UNNAMED;
}

function numbered(name: string, namesake: number): string {
  return namesake === 1 ? shown(name) : `${shown(name)} (${namesake})`;
}

/** The number in an entrant's label, or 1 if it has none. */
export function namesakeOf({ name, label }: Newcomer & { readonly label: string }): number {
  return Number(label.slice(`${shown(name)} (`.length, -1) || 1);
}

/** Names that differ only in case, spacing or unseen characters look alike on a card. */
export function lookOf(name: string): string {
  const visible = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.replace(/\s+/g, ' ').trim().toLowerCase();
}

/** Hands out labels that no two entrants share: "Kim", then "Kim (2)". */
export class Labels {
  readonly #taken: Set<string>;
  readonly #lastNumber = new Map<string, number>();

  constructor(taken: readonly string[] = []) {
    this.#taken = new Set(taken.map(lookOf));
  }

  /**
   * For a whole list. Whoever comes from an earlier event keeps their label, and then someone who is
   * really called "Kim (2)" keeps that name.
   */
  static forList(list: readonly Newcomer[]): string[] {
    const labels = new Labels();
    const ifFree = (label: string): string | undefined => (labels.#take(label) ? label : undefined);
    return list
      .map(({ name, namesake }) => (namesake ? ifFree(numbered(name, namesake)) : undefined))
      .map((label, index) => label ?? ifFree(shown(list[index]!.name)))
      .map((label, index) => label ?? labels.claim(list[index]!.name));
  }

  claim(given: string): string {
    const name = shown(given);
    if (this.#take(name)) return name;
    const look = lookOf(name);
    let number = (this.#lastNumber.get(look) ?? 1) + 1;
    while (!this.#take(numbered(name, number))) number++;
    this.#lastNumber.set(look, number);
    return numbered(name, number);
  }

  release(label: string): void {
    this.#taken.delete(lookOf(label));
    this.#lastNumber.clear();
  }

  #take(label: string): boolean {
    const { size } = this.#taken;
    return this.#taken.add(lookOf(label)).size > size;
  }
}
