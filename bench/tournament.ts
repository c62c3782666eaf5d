// npm run bench:tournament runs all three. An argument picks one: pages, swiss, or a knockout's size.
import { availableParallelism, cpus } from 'node:os';
import { benchKnockout } from './tournament/knockout.ts';
import { benchOpenPages } from './tournament/open-pages.ts';
import { benchSwiss } from './tournament/swiss.ts';

const [asked] = process.argv.slice(2);
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
if (!asked || asked === 'pages') await benchOpenPages();
if (!asked || asked === 'swiss') benchSwiss();
if (asked !== 'pages' && asked !== 'swiss') await benchKnockout(Number(asked ?? 1024));
