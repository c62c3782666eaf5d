import type { Result } from '../../core/result.ts';
import type { CreatedEvent } from '../../wire/class-answers.ts';
import type { NewEvent } from '../../wire/class-requests.ts';
import type { Access } from '../ledger/subject.ts';
import type { ComputerPool } from '../workers/computer-pool.ts';
import { Classes } from './classes.ts';
import { Codes } from './codes.ts';
import { ClassDesks } from './desks.ts';
import { Gate } from './gate.ts';
import { HandIns } from './hand-ins.ts';
import { ClassKeeper, type ClassParts } from './keeper.ts';
import { Lockers } from './lockers.ts';
import { startEvent } from './new-event.ts';
import { Records } from './records.ts';
import { SignIns } from './sign-ins.ts';
import { Tasks } from './tasks.ts';

/** All that the server does for classes. */
export interface School {
  readonly keeper: ClassKeeper;
  readonly gate: Gate;
  readonly codes: Codes;
  readonly signIns: SignIns;
  readonly classes: Classes;
  readonly desks: ClassDesks;
  readonly records: Records;
  readonly tasks: Tasks;
  readonly handIns: HandIns;
  readonly lockers: Lockers;
  startEvent(access: Access, request: NewEvent): Promise<Result<CreatedEvent>>;
}

export function openSchool(parts: ClassParts, pool: ComputerPool): School {
  const keeper = new ClassKeeper(parts);
  const codes = new Codes(parts, keeper);
  const classes = new Classes(parts, keeper);
  const desks = new ClassDesks(parts, keeper, classes, codes);
  return {
    keeper,
    gate: new Gate(parts, keeper),
    codes,
    signIns: new SignIns(parts, keeper, codes),
    classes,
    desks,
    records: new Records(parts, keeper),
    tasks: new Tasks(parts, desks, pool),
    handIns: new HandIns(parts),
    lockers: new Lockers(parts),
    startEvent: (access, request) => startEvent({ ...parts, keeper, pool }, access, request),
  };
}
