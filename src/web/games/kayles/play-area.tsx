import { type ReactNode, useState } from 'react';
import { readKnock } from '../../../games/kayles/read-knock.ts';
import { list, t } from '../../language/speaker.ts';
import { Alert } from '../../ui/notice.tsx';
import { TypedMove } from '../../ui/typed-move.tsx';
import type { PlayAreaProps } from '../game-screens.ts';
import { Pins } from './pins.tsx';
import { usePinHint } from './review/hint.tsx';
import { withPin } from './with-pin.ts';

export default function PlayArea(props: PlayAreaProps<'kayles'>): ReactNode {
  const { match, viewpoint, actor, moves, refusal, onRefuse, onMove } = props;
  const { panel, overlay } = usePinHint(match, viewpoint.you);
  const { row } = match.view;
  const [choice, setChoice] = useState({ row, pins: [] as number[], sent: false });
  const { pins: chosen, sent } =
    choice.row === row ? choice : { pins: [] as number[], sent: false };
  const latest = new Map(
    moves
      .slice(-2)
      .flatMap(({ seat, move }) =>
        'knock' in move ? move.knock.map((pin) => [pin, seat] as const) : [],
      ),
  );

  function pick(pin: number): void {
    onRefuse(undefined);
    setChoice({ row, pins: withPin(row, chosen, pin), sent: false });
  }

  function submit(text: string): boolean {
    const typed = readKnock(text.trim());
    const pins = typed.ok ? [...typed.value.knock] : chosen;
    if (!typed.ok && (text !== '' || pins.length === 0)) {
      onRefuse(() => t('kayles.choosePins', { last: row.length - 1 }));
      return false;
    }
    const bowled = { row, pins, sent: true };
    setChoice(bowled);
    onMove({ knock: pins }).then(() =>
      setChoice((now) => (now === bowled ? { row, pins: [], sent: false } : now)),
    );
    return true;
  }

  const over = match.status.state === 'over';
  const waiting = actor === undefined || sent;
  return (
    <div className="stack" data-computer={match.players.findIndex(({ computer }) => computer)}>
      <Pins
        row={row}
        chosen={over ? [] : chosen}
        latest={latest}
        overlay={overlay}
        onPick={waiting ? undefined : pick}
      />
      {viewpoint.held.length === 0 || over ? (
        <Alert>{refusal}</Alert>
      ) : (
        <div className="bowling trigger">
          <TypedMove
            label={t('kayles.typedLabel')}
            placeholder={t('kayles.typedPlaceholder')}
            action={
              chosen.length > 0
                ? t('kayles.knockChosenButton', { pins: list(chosen.map(String)) })
                : t('kayles.knockButton')
            }
            waiting={waiting}
            onSubmit={submit}
          />
          {panel}
          <Alert>{refusal}</Alert>
        </div>
      )}
    </div>
  );
}
