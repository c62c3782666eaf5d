export const STYLE = `
:root { color-scheme: light dark; --paper: #faf8f3; --card: #fff; --ink: #1b2a38; --faint: #566573;
  --line: #d5d9dc; --good: #1a7045; --bad: #b3321f; --sea: #e3f0f7; --hull: #66788a; --code: #f0f2f4 }
@media screen and (prefers-color-scheme: dark) { :root { --paper: #111a22; --card: #19252f; --ink: #e8edf1;
  --faint: #a2b0bc; --line: #364552; --good: #6fd3a0; --bad: #ff9482; --sea: #1d3648; --hull: #8fa2b4; --code: #0e161d } }
* { box-sizing: border-box }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif }
main { max-width: 56rem; margin: auto; padding: 1.5rem 1rem 3rem; overflow-wrap: anywhere }
h1 { margin: 0; font: 600 2rem/1.2 Georgia, serif }
h2 { margin: 2rem 0 .5rem; font: 600 1.4rem/1.2 Georgia, serif }
h3 { margin: 0; font-size: 1.1rem }
h4 { margin: 1rem 0 .25rem; font-size: .95rem }
p { margin: .4rem 0 }
a { color: inherit }
header { display: flex; gap: 1rem; justify-content: space-between; align-items: center }
small, figcaption, dt, .faint { color: var(--faint) }
.mark { flex: none; text-align: center }
.mark b { display: block; font: 600 3rem/1 Georgia, serif }
article { margin: 1rem 0; padding: 1rem; background: var(--card); border: 1px solid var(--line);
  border-left: 4px solid var(--bad); border-radius: 6px }
article.optional { border-left-color: var(--hull) }
.case { display: flex; flex-wrap: wrap; gap: .75rem 1.5rem; margin-top: .75rem }
figure { margin: 0; flex: 0 1 18rem }
figcaption, dt { font-size: .85rem }
dl { margin: 0; flex: 1 1 16rem }
dd { margin: 0 0 .6rem }
code { font: .875rem/1.45 ui-monospace, Consolas, monospace }
pre { margin: .4rem 0; padding: .6rem .75rem; background: var(--code); border-radius: 4px; white-space: pre-wrap }
summary { margin-top: .75rem; cursor: pointer; font-weight: 600 }
ul.holds { padding-left: 1.5rem; list-style: '✓  ' }
ul.holds ::marker, .good { color: var(--good) }
.bad { color: var(--bad) }
table { width: 100%; border-collapse: collapse }
th, td { padding: .4rem .75rem .4rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
th, .number { overflow-wrap: normal }
.bar { width: 30%; white-space: nowrap }
.bar span { display: block; height: .5rem; background: var(--bad); border-radius: 2px }
svg { display: block; width: 100% }
svg text { fill: var(--faint); font-size: 11px; text-anchor: middle; dominant-baseline: central }
svg .sea { fill: var(--sea); stroke: var(--card) }
svg .ship { fill: var(--hull); fill-opacity: .65; stroke: var(--ink) }
svg .fired { fill: var(--ink) }
svg .order { fill: var(--card); font-size: 10px }
svg .aim { fill: none; stroke: var(--bad); stroke-width: 3 }
svg .down { fill: none; stroke: var(--hull); stroke-dasharray: 2 2 }
@media print { article { break-inside: avoid } }
`;
