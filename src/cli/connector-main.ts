// The entry of connect.mjs, which a server offers to people who have Node and nothing else.
import { botConnectCommand } from './commands/bot-connect.ts';
import { run } from './run.ts';

const INVOCATION = 'node connect.mjs';

await run(botConnectCommand(INVOCATION).name(INVOCATION));
