import { RegattaError } from '../../../client/connection.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import { tellCannotRun } from '../../workshop/wording.ts';

/** Why a hand-in could not be played or marked here. It is never the bot's doing. */
export function tellTrouble(error: unknown): string {
  return error instanceof RegattaError ? tellFailure(error) : tellCannotRun(error);
}
