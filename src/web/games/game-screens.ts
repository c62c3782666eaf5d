import type { ComponentType } from 'react';
import type { Seat } from '../../core/seat.ts';
import type { Names } from '../../core/wording.ts';
import type { GameName, MoveInput, Variant } from '../../games/catalog.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import type { PlainId } from '../../messages/speaker.ts';
import type { Sound } from '../alerts/sound.ts';
import type { Viewpoint } from '../match/viewpoint.ts';
import type { Finished } from '../review/finished.ts';
import type { FieldProps } from '../rules/setting-fields.tsx';

export type MatchOf<Game extends GameName> = MatchView & { readonly game: Game };

type RulesOf<Game extends GameName> = (Variant & { game: Game })['rules'];

export interface PlayAreaProps<Game extends GameName> {
  /** The position to draw, which may be an earlier one. */
  readonly match: MatchOf<Game>;
  /** The moves that led to it. */
  readonly moves: readonly PastMove[];
  readonly viewpoint: Viewpoint;
  /** The seat at this screen that may move from this position. */
  readonly actor: Seat | undefined;
  readonly refusal: string | undefined;
  /** Takes a function, so that the words follow a change of language. */
  onRefuse(tell: (() => string) | undefined): void;
  /** Resolves to whether the move was accepted. */
  onMove(move: MoveInput): Promise<boolean>;
}

export interface ReviewerProps<Game extends GameName> {
  readonly game: Finished<Game>;
  readonly seat: Seat;
  /** Starts a practice game for a seat after these moves, where the page can play games. */
  readonly onTryAgain?: ((seat: Seat, opening: readonly PastMove[]) => void) | undefined;
}

/**
 * All that the app needs of one game. The home page loads this for every game, so the large parts
 * are given as `lazy` components.
 */
export interface GameScreens<Game extends GameName = GameName> {
  /** The game's card on the home page. */
  readonly Picture: ComponentType;
  readonly blurb: PlainId;
  /** Tiles under "More ways to play". */
  readonly MoreWays?: ComponentType;
  /** How a game under some rules might begin, beside the form. */
  readonly Preview: ComponentType<{ readonly rules: RulesOf<Game> }>;
  /** The form's fields for the settings that are declared `custom`. */
  readonly fields?: {
    readonly [Name in keyof RulesOf<Game>]?: ComponentType<FieldProps<RulesOf<Game>[Name]>>;
  };
  /** The position, the controls that make a move, and the hint. */
  readonly PlayArea: ComponentType<PlayAreaProps<Game>>;
  /** For a game that opens with each seat placing its pieces. */
  readonly Placing?: ComponentType<PlayAreaProps<Game> & { readonly seat: Seat }>;
  /** For a game with secrets: what both may see while the screen passes to `seat`. */
  readonly PublicView?: ComponentType<{ readonly match: MatchOf<Game>; readonly seat: Seat }>;
  /** A move in a few characters, for the list of moves. */
  readonly MoveSummary: ComponentType<{ readonly match: MatchOf<Game>; readonly past: PastMove }>;
  /** For a move whose whole sentence is too long for one line of a phone. */
  tellBriefly?(past: PastMove, names: Names): string | undefined;
  soundOf(past: PastMove): Sound | undefined;
  /** A figure for a won game, the lower the better, of which Games draws a chart. */
  readonly score?: {
    readonly label: PlainId;
    /** What sets the size of a score, which tells one set of house rules from another. */
    scale(match: MatchOf<Game>): readonly number[];
    tellScale(scale: readonly number[]): string;
    of(match: MatchOf<Game>, winner: Seat): number | undefined;
  };
  readonly Reviewer: ComponentType<ReviewerProps<Game>>;
  /** Where a review shows one seat at a time, the label of the choice between them. */
  reviewedSeatLabel?(match: MatchOf<Game>): string | undefined;
}
