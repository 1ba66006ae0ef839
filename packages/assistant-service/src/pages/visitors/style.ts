import { stylesheet } from "../document.js";

// Everything is in rem, and the rem grows with the screen, so one layout serves a phone, a frame and a lobby wall.
// Nothing has a fixed width, and the largest words stop growing with the screen's width, so large text fits too.
export const visitorStyle = stylesheet(`
html{font-size:max(100%,min(2.7vh,2.6vw))}
main{min-height:100vh;min-height:100dvh;display:flex;flex-direction:column;gap:.65rem;padding:min(.9rem,4vw)}
h1,h2,h3,p,ol,ul,figure{margin:0}
ol,ul{padding:0;list-style:none}
h1{font-size:1.35rem;line-height:1.2}
header p,footer,figcaption,.lead{color:var(--soft)}
footer,figcaption{font-size:.8rem}
.top{display:grid;grid-template-columns:minmax(0,1fr);gap:.65rem}
.quiet{--level:var(--quiet)}.moderate{--level:var(--moderate)}.busy{--level:var(--busy)}
.status h2{font-size:min(2.1rem,11vw);line-height:1.15;letter-spacing:-.02em}
.status.open h2{font-size:min(2.8rem,12vw);color:var(--level)}
.live{color:var(--ink)}
.live::before{content:"";display:inline-block;border:.3em solid var(--link);border-radius:50%;margin-right:.35em}
.advice{font-weight:700;font-size:1.1rem}
.alone{flex:1;display:grid;place-content:center;text-align:center;gap:.5rem;border-radius:1rem;padding:1rem;
background:var(--card);font-size:1.2rem}
.meter{height:.72em;width:.84em;margin-right:.25em;fill:var(--level)}
.meter .off{opacity:.22}
.old{padding:.5rem .8rem;border:.12rem solid var(--moderate);border-radius:.6rem;background:var(--card)}
nav{display:flex;flex-wrap:wrap;gap:.4rem}
nav a{flex:1 1 auto;padding:.6rem;border-radius:.6rem;background:var(--card);text-align:center;text-decoration:none;
font-weight:600}
nav a[aria-current]{background:var(--ink);color:var(--page)}
figure{flex:1;display:flex;flex-direction:column;padding:.5rem min(.8rem,4vw);border-radius:1rem;background:var(--card)}
figure h3{font-size:1rem}
.plot{flex:1;position:relative;min-height:7rem;margin:1.4rem .2rem 1.6rem;container-type:inline-size}
.plot>svg{position:absolute;width:100%;height:100%;overflow:visible;font-size:.8rem;fill:var(--soft)}
@container (max-width:16rem){.odd{display:none}}
@container (max-width:12rem){.inner,.zone{display:none}}
.plot path{vector-effect:non-scaling-stroke}
.plot stop{stop-color:var(--level)}
.range{fill:url(#levels);opacity:.24}
.under{fill:url(#levels);opacity:.07}
.curve{fill:none;stroke:url(#levels);stroke-width:.2rem;stroke-linejoin:round;stroke-linecap:round}
.past{fill:var(--card);opacity:.6}
.grid{stroke:var(--line);stroke-width:.06rem}
.zone{fill:var(--level);font-weight:600;paint-order:stroke;stroke:var(--card);stroke-width:.2rem;stroke-linejoin:round}
.now{fill:var(--ink);font-weight:700;font-size:.95rem}
.now line{stroke:var(--ink);stroke-width:.1rem}
.now circle{r:.42rem;stroke:var(--card);stroke-width:.14rem}
.periods{display:flex;flex-wrap:wrap;gap:.4rem}
.periods li{flex:1 1 auto;padding:.35rem .55rem;border-radius:.6rem;background:var(--card);font-size:.8rem}
.periods b{display:block;color:var(--level);font-size:.9rem}
.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,12rem),1fr));gap:.4rem}
.cards a{display:block;height:100%;padding:.5rem min(.8rem,4vw);border-radius:.7rem;background:var(--card);
color:inherit;text-decoration:none}
.cards small{display:block;color:var(--soft);font-size:.8rem}
.cards b{font-weight:650}
.cards strong{display:block;font-size:min(1.5rem,11vw);line-height:1.25;color:var(--level,var(--soft))}
.week{flex:1;grid-template-columns:minmax(0,1fr)}
.week a{display:flex;flex-wrap:wrap;gap:0 .6rem;align-items:center;padding-block:.3rem}
.week span{flex:0 1 9.5rem}
.bars{flex:1 1 8rem;min-width:0;width:8rem;height:2.4rem;border-bottom:.06rem solid var(--line)}
.bars path{fill:var(--level)}
.key{display:flex;flex-wrap:wrap;gap:0 1rem;font-size:.8rem;font-weight:600}.key li{color:var(--level)}
.groups{display:grid;gap:.65rem 1.2rem}
section{display:grid;grid-template-rows:auto 1fr;gap:.35rem}section h2{font-size:1.05rem}section h2 a{color:inherit;text-decoration:none}
footer{margin-top:auto}
@media (min-aspect-ratio:5/4) and (min-width:40em){main{padding:1.3rem 1.8rem}h1{font-size:2.2rem}
.top{grid-template-columns:1fr auto;align-items:center}.top .status{text-align:right}.status.open h2{font-size:3.8rem}
header p{font-size:1.15rem}.week{grid-template-columns:repeat(7,minmax(0,1fr))}
.week a{flex-flow:column;align-items:stretch;padding:.5rem}.week span{flex:0 0 6rem}.bars{width:100%}
.groups,.groups .cards{display:flex;flex-wrap:wrap}.groups li{width:13rem}}
`);
