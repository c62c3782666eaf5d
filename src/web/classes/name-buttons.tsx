import { type ReactNode, useState } from 'react';
import type { MemberView } from '../../classes/view.ts';
import { foldName } from '../../core/names.ts';
import { spoken, t } from '../language/speaker.ts';
import { Paged } from '../tournament/paged.tsx';
import { TextField } from '../ui/fields.tsx';

/** A school class is found faster by eye. */
const FEWEST_SEARCHED = 40;

interface Props<Member> {
  readonly members: readonly Member[];
  /** Under a name. */
  detail?(member: Member): ReactNode;
  onPick(member: Member): void;
}

/** A large button for each member, in the order of the alphabet. */
export function NameButtons<Member extends MemberView>({
  members,
  detail,
  onPick,
}: Props<Member>): ReactNode {
  const [typed, setTyped] = useState('');
  const { compare } = new Intl.Collator(spoken.locale, { numeric: true });
  const found = members
    .filter(({ label }) => foldName(label).includes(foldName(typed)))
    .sort((a, b) => compare(a.label, b.label));
  if (members.length === 0) return null;
  return (
    <>
      {(members.length >= FEWEST_SEARCHED || typed) && (
        <TextField
          type="search"
          autoComplete="off"
          label={t('member.findName')}
          value={typed}
          onChange={setTyped}
        />
      )}
      <Paged noun="names" items={found}>
        {(page) => (
          <ul className="name-buttons plain-list">
            {page.map((member) => (
              <li key={member.id}>
                <button type="button" className="button" onClick={() => onPick(member)}>
                  <bdi>{member.label}</bdi> {detail?.(member)}
                </button>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}
