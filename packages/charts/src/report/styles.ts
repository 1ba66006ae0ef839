export const STYLES = `
:root { color-scheme: light dark; --page: #fff; --ink: #1b1f24; --soft: #565f69; --line: #d9dee4; --tint: #f3f6f9; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14171b; --ink: #e6e9ed; --soft: #a3adb8; --line: #363d46; --tint: #1d2228; }
}
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 72rem; margin: 0 auto; padding: 2rem clamp(1rem, 4vw, 3rem) 4rem; }
h1 { margin: 0 0 .5rem; font-size: 1.7rem; line-height: 1.2; }
h2 { margin: 2.5rem 0 .5rem; font-size: 1.25rem; }
h1, p, li, dd, summary { overflow-wrap: anywhere; }
p, ul { max-width: 48rem; }
ul { padding-left: 1.2rem; }
li { margin: .5rem 0; }
.lead, dt { color: var(--soft); }
.notice { padding: .6rem .9rem; border-left: 4px solid #b38300; background: var(--tint); }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); gap: 1rem; }
.cards section { padding: .8rem 1.1rem; border: 1px solid var(--line); border-radius: .5rem; }
.cards h2 { margin: 0; color: var(--soft); font-size: .9rem; }
.cards p { margin: .3rem 0 0; }
.cards .headline { margin: 0; font-size: 1.5rem; font-weight: 700; }
.grid { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr)); gap: 1.5rem; }
.grid + * { margin-top: 1.5rem; }
figure { min-width: 0; margin: 0; break-inside: avoid; }
figcaption { margin-bottom: .4rem; font-weight: 600; }
figure svg { display: block; width: 100%; max-width: 30rem; height: auto; }
.scroll { margin-bottom: 1rem; overflow-x: auto; }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .6rem; border-bottom: 1px solid var(--line); text-align: left; }
th { background: var(--tint); white-space: nowrap; }
td.long { min-width: 9rem; overflow-wrap: anywhere; }
.number { text-align: right; white-space: nowrap; }
details { padding: .6rem 0; border-top: 1px solid var(--line); }
summary { cursor: pointer; font-weight: 600; }
details[open] summary { margin-bottom: .8rem; }
dl { display: grid; grid-template-columns: fit-content(40%) 1fr; gap: .3rem 1.5rem; }
dd { margin: 0; }
`;
