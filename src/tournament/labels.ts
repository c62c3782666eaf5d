import { cleanName } from '../core/names.ts';

/** Release 1.0 stored names that hide or reorder text. */
function shown(name: string): string {
  return cleanName(name) || 'Unnamed';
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

  /** For a whole list, in which someone who is really called "Kim (2)" keeps that name. */
  static forList(names: readonly string[]): string[] {
    const labels = new Labels();
    const firsts = names.map((name) => labels.#take(shown(name)));
    return names.map((name, index) => (firsts[index] ? shown(name) : labels.claim(name)));
  }

  claim(given: string): string {
    const name = shown(given);
    if (this.#take(name)) return name;
    const look = lookOf(name);
    let number = (this.#lastNumber.get(look) ?? 1) + 1;
    while (!this.#take(`${name} (${number})`)) number++;
    this.#lastNumber.set(look, number);
    return `${name} (${number})`;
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
