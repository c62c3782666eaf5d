import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { TournamentView } from '../../../tournament/view.ts';
import { t } from '../../language/speaker.ts';
import { client } from '../../server/client.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import { Alert } from '../../ui/notice.tsx';
import { OnceButton } from '../once-button.tsx';
import type { Player } from './tell-next.ts';

interface Props {
  readonly view: TournamentView;
  readonly token: string;
  readonly you: Player;
  onAnswer(view: TournamentView): void;
}

/** Lets an entrant step out, or say that they are back. */
export function Presence({ view, token, you, onAnswer }: Props): ReactNode {
  const back = you.canComeBack === true;
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: (comes: boolean) => client.as(token)[comes ? 'comeBack' : 'stepOut'](view.id),
    onSuccess: onAnswer,
  });
  if (!back && !you.canStepOut) return null;
  const leave =
    you.next.step === 'play' ? t('entrant.stepOutAfterGameButton') : t('entrant.stepOutButton');
  return (
    <div className="row">
      <OnceButton
        className={back ? 'button primary' : 'button'}
        disabled={isPending}
        onPress={() => mutate(back)}
      >
        {back ? t('entrant.comeBackButton') : leave}
      </OnceButton>
      <Alert>{error && variables === back && tellFailure(error)}</Alert>
    </div>
  );
}
