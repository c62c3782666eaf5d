// A bot as it is being written, with its earlier versions. Every later release must read this shape.

export interface Version {
  readonly source: string;
  /** When it was last edited, in milliseconds since 1970. */
  readonly at: number;
  /** Its last mark, from 0 to 100. */
  readonly points?: number;
  /** Another tab or device wrote over it. */
  readonly displaced?: true;
}

export interface Work extends Version {
  /** The page that wrote it last. */
  readonly writer: string;
  /** The newest first. No two have the same source. */
  readonly versions: readonly Version[];
}

export const MAX_VERSIONS = 50;
const MAX_VERSIONS_BYTES = 200_000;
/** Typing leaves a version behind this often. */
const VERSION_MS = 5 * 60_000;
/** So does a single edit that removes this many characters. */
const LARGE_CUT = 200;

export interface Edit extends Pick<Work, 'source' | 'at' | 'writer'> {
  /** It is a whole other text, such as a file's. */
  readonly replaces?: boolean;
}

export function edited(work: Work | null, { replaces, ...edit }: Edit): Work {
  if (!work) return { ...edit, versions: [] };
  if (work.source === edit.source) return work;
  const keepsIt =
    replaces ||
    work.writer !== edit.writer ||
    work.source.length - edit.source.length >= LARGE_CUT ||
    edit.at - (work.versions[0]?.at ?? 0) >= VERSION_MS;
  return {
    ...edit,
    versions: keepsIt ? tidied([versionOf(work), ...work.versions]) : work.versions,
  };
}

export function withVersion(work: Work, version: Version): Work {
  return { ...work, versions: tidied([version, ...work.versions]) };
}

/** For two devices that have diverged: the later text stands, and the other becomes a version. */
export function mergeWork(mine: Work | null, theirs: Work | null): Work | null {
  if (!mine || !theirs) return mine ?? theirs;
  const isMineLater = mine.at === theirs.at ? mine.source > theirs.source : mine.at > theirs.at;
  const [later, earlier] = isMineLater ? [mine, theirs] : [theirs, mine];
  const versions = [...later.versions, ...earlier.versions].sort((a, b) => b.at - a.at);
  const displaced = { ...versionOf(earlier), displaced: true } as const;
  return {
    ...later,
    versions: tidied(later.source === earlier.source ? versions : [displaced, ...versions]),
  };
}

function versionOf({ source, at }: Work): Version {
  return { source, at };
}

/** Makes one of each source, and drops the last of those that do not fit. */
function tidied(versions: readonly Version[]): Version[] {
  const bySource = new Map<string, Version>();
  for (const each of versions) bySource.set(each.source, { ...each, ...bySource.get(each.source) });
  let bytes = 0;
  return [...bySource.values()]
    .filter((version, index) => {
      bytes += new TextEncoder().encode(JSON.stringify(version)).length;
      return index === 0 || (index < MAX_VERSIONS && bytes <= MAX_VERSIONS_BYTES);
    })
    .sort((a, b) => b.at - a.at);
}
