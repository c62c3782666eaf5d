import { type ReactNode, type SubmitEvent, useState } from 'react';
import { games } from '../../../games/catalog.ts';
import { wordSetting } from '../../../games/rules-wording.ts';
import { indexOf } from '../../../tournament/pairing.ts';
import type { PairingView } from '../../../tournament/view.ts';
import { speaker, t } from '../../language/speaker.ts';
import { Stored } from '../../storage/stored.ts';
import { NumberField, SelectField } from '../../ui/fields.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Alert } from '../../ui/notice.tsx';
import { OnceButton } from '../once-button.tsx';
import { Stage } from '../stage.tsx';
import { entrantIn, inARow, nameIn, roundOf, versus } from '../wording.ts';
import { useDesk, useDeskRequest } from './desk-context.ts';

const MOST_OFFERED = 64;

/** The size that the last game of each tournament was given. */
const sizes = new Stored<Readonly<Record<string, number>>>('game-sizes', {}, 'tab');

interface Props {
  onShow(match: string | undefined): void;
}

/** Names the two who play next, and starts their game. */
export function NextGame({ onShow }: Props): ReactNode {
  const { view } = useDesk();
  const { resize, settings } = games[view.game];
  const sizing = resize && settings[resize.setting];
  const [size, setSize] = useState<number | undefined>(
    sizes.get()[view.id] ?? (resize && Reflect.get(view.rules, resize.setting)),
  );
  const { send, busy, failure } = useDeskRequest(`${size} ${view.state}`);
  const [chosen, choose] = useState<string>();
  const ready = view.pairings.filter((each) => each.ready).slice(0, MOST_OFFERED);
  const pairing =
    view.pairings.find(({ live }) => live) ?? ready.find(({ id }) => id === chosen) ?? ready[0];
  if (!pairing) return null;
  const { id, live } = pairing;

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (size !== undefined) sizes.set({ ...sizes.get(), [view.id]: size });
    if (live) onShow(live);
    else send((desk) => desk.startPairing(id, resize?.to(size ?? 0, view.rules)));
  }

  return (
    <form className="card callout stack" aria-label={t('desk.oneScreen.nextGame')} onSubmit={start}>
      <div className="stack tight" role="status">
        <p className="eyebrow">
          {inARow(
            live ? t('sheets.games.live') : t('desk.oneScreen.nextGame'),
            roundOf(view, pairing),
          )}
        </p>
        <h2>{versus(view, pairing)}</h2>
      </div>
      <div className="desk-form next-game">
        {!live && ready.length > 1 && (
          <SelectField
            label={t('desk.oneScreen.whoPlays')}
            value={id}
            options={ready.map((each) => [each.id, versus(view, each)])}
            onChange={choose}
          />
        )}
        {sizing?.field.kind === 'number' && !live && (
          <NumberField
            label={wordSetting(speaker, view.game, resize!.setting).label}
            required
            min={sizing.field.least}
            max={sizing.field.most}
            value={size}
            onChange={setSize}
          />
        )}
        <OnceButton className="button primary" disabled={busy}>
          {live ? t('desk.oneScreen.backToGameButton') : t('desk.oneScreen.startButton')}
        </OnceButton>
      </div>
      <Alert>{failure}</Alert>
    </form>
  );
}

interface SharedProps extends Props {
  readonly pairing: PairingView;
  readonly match: string;
  readonly live: string | undefined;
}

/** A game whose players both move on this screen, with the tokens from their cards. */
export function SharedGame({ pairing, match, live, onShow }: SharedProps): ReactNode {
  const { view, cards } = useDesk();
  const { send, failure } = useDeskRequest();
  if (!cards) return <Loading />;
  const people = pairing.entrants.flatMap((id) => (id && !entrantIn(view, id).computer ? id : []));
  const tokenOf = (id: string): string | undefined => cards.entrants[indexOf(id)]?.token;
  const done = match !== live;
  const onward = live
    ? t('event.playNextButton')
    : view.state === 'over'
      ? t('desk.oneScreen.seeResultButton')
      : t('desk.oneScreen.continueButton');
  return (
    <Stage
      match={match}
      tokens={people.flatMap((id) => tokenOf(id) ?? [])}
      done={done}
      back={done ? onward : t('desk.backToDesk')}
      onBack={() => onShow(done ? live : undefined)}
    >
      <strong>{versus(view, pairing)}</strong>
      <p className="small">
        {inARow(
          roundOf(view, pairing),
          view.bestOf > 1 &&
            t('desk.oneScreen.series', {
              games: view.bestOf,
              one: pairing.score[0],
              other: pairing.score[1],
            }),
        )}
      </p>
      {people
        .filter((id) => !done && !tokenOf(id))
        .map((id) => (
          <button
            key={id}
            type="button"
            className="button slim"
            onClick={() => send((desk) => desk.reissue(id))}
          >
            {t('desk.oneScreen.seatButton', { name: nameIn(view, id) })}
          </button>
        ))}
      <Alert>{failure}</Alert>
    </Stage>
  );
}
