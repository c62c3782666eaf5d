// A seccomp filter that refuses the few system calls which lead round the sandbox's limits.
import { constants } from 'node:os';

/** Each call's number on x64 and on arm64. */
const REFUSED = {
  // Memory that belongs to no process, and so is not counted.
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  shmget: [29, 194],
  msgget: [68, 186],
  semget: [64, 190],
  // The user's keyring, which no namespace hides.
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  // Power over the sandbox's first process, which ends all the others.
  ptrace: [101, 117],
  process_vm_writev: [311, 271],
  // What they ask for is out of a filter's sight. Libraries fall back on older calls.
  clone3: [435, 435],
  io_uring_setup: [425, 425],
};
const CLONE = [56, 220];
const UNSHARE = [272, 97];
const SOCKET = [41, 198];
const ARCHITECTURES = ['x64', 'arm64'];
const AUDIT_ARCH = [0xc000003e, 0xc00000b7];

/** In a user namespace of its own, a program could mount a disk with no limit. */
const CLONE_NEWUSER = 0x10000000;
/** It reaches a virtual machine's host from any network namespace. */
const AF_VSOCK = 40;
/** From here up lie the same calls under other numbers. */
const X32_CALLS = 0x40000000;

const [LOAD, IF_EQUAL, IF_AT_LEAST, IF_ANY_BIT, RETURN] = [0x20, 0x15, 0x35, 0x45, 0x06];
/** Offsets in the kernel's `seccomp_data`. */
const [NUMBER, ARCH, FIRST_ARGUMENT] = [0, 4, 16];

/** A jump's last two numbers say how many instructions to skip if its test holds, and if not. */
type Instruction = readonly [code: number, value: number, ifTrue?: number, ifFalse?: number];

const ALLOW: Instruction = [RETURN, 0x7fff0000];
const REFUSE: Instruction = [RETURN, 0x00050000 | constants.errno.ENOSYS];

export function systemCallFilter(): Buffer {
  const column = ARCHITECTURES.indexOf(process.arch);
  if (column < 0) throw new Error(`The sandbox does not know ${process.arch} processors.`);
  const refuseIf = (call: number[], test: number, value: number): Instruction[] => [
    [IF_EQUAL, call[column]!, 0, 4],
    [LOAD, FIRST_ARGUMENT],
    [test, value, 0, 1],
    REFUSE,
    ALLOW,
  ];
  const instructions: Instruction[] = [
    [LOAD, ARCH],
    [IF_EQUAL, AUDIT_ARCH[column]!, 1, 0],
    REFUSE,
    [LOAD, NUMBER],
    [IF_AT_LEAST, X32_CALLS, 0, 1],
    REFUSE,
    ...Object.values(REFUSED).flatMap((call): Instruction[] => [
      [IF_EQUAL, call[column]!, 0, 1],
      REFUSE,
    ]),
    ...refuseIf(CLONE, IF_ANY_BIT, CLONE_NEWUSER),
    ...refuseIf(UNSHARE, IF_ANY_BIT, CLONE_NEWUSER),
    ...refuseIf(SOCKET, IF_EQUAL, AF_VSOCK),
    ALLOW,
  ];
  const filter = Buffer.alloc(8 * instructions.length);
  instructions.forEach(([code, value, ifTrue = 0, ifFalse = 0], index) => {
    filter.set([code, 0, ifTrue, ifFalse], 8 * index);
    filter.writeUInt32LE(value, 8 * index + 4);
  });
  return filter;
}
