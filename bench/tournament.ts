// npm run bench:tournament runs every part. An argument picks one: pages, results, swiss, or a knockout's size.
import { availableParallelism, cpus } from 'node:os';
import { benchKnockout } from './tournament/knockout.ts';
import { benchOpenPages } from './tournament/open-pages.ts';
import { benchResults } from './tournament/results.ts';
import { benchSwiss } from './tournament/swiss.ts';

const [asked] = process.argv.slice(2);
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
if (!asked || asked === 'pages') await benchOpenPages();
if (!asked || asked === 'results') benchResults();
if (!asked || asked === 'swiss') benchSwiss();
if (!asked || Number(asked)) await benchKnockout(Number(asked ?? 1024));
