import { type ReactNode, useState } from 'react';
import { readKnock } from '../../../../games/kayles/read-knock.ts';
import { knock, type Row } from '../../../../games/kayles/row.ts';
import { t } from '../../../language/speaker.ts';
import { Alert } from '../../../ui/notice.tsx';
import { TypedMove } from '../../../ui/typed-move.tsx';
import { Pins, type PinsProps } from '../pins.tsx';
import { withPin } from '../with-pin.ts';

interface Props extends Pick<PinsProps, 'latest' | 'overlay' | 'chosen'> {
  readonly row: Row;
  /** Without this the row is only to look at. */
  readonly onKnock: ((pins: readonly number[]) => void) | undefined;
}

/** A row in which a move is picked or typed. Only a legal one is handed on. */
export function PinPicker({ row, chosen, onKnock, ...drawn }: Props): ReactNode {
  const [picked, setPicked] = useState<readonly number[]>([]);
  const [isRefused, setRefused] = useState(false);

  function submit(text: string): boolean {
    const typed = readKnock(text);
    const pins = typed.ok ? typed.value.knock : text === '' ? picked : [];
    const isLegal = pins.length > 0 && knock(row, pins).ok;
    setRefused(!isLegal);
    if (isLegal) {
      setPicked([]);
      onKnock?.(pins);
    }
    return isLegal;
  }

  if (!onKnock) return <Pins row={row} chosen={chosen ?? []} {...drawn} />;
  return (
    <>
      <Pins
        row={row}
        chosen={picked}
        {...drawn}
        onPick={(pin) => setPicked(withPin(row, picked, pin))}
      />
      <TypedMove
        label={t('kayles.typedLabel')}
        placeholder={t('kayles.typedPlaceholder')}
        action={t('kayles.knockButton')}
        onSubmit={submit}
      />
      <Alert>{isRefused && t('kayles.choosePins', { last: row.length - 1 })}</Alert>
    </>
  );
}
