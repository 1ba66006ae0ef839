import { stylesheet } from "../document.js";

export const operatorStyle = stylesheet(`
.bar,main{max-width:68rem;margin:auto;padding:1rem}
.bar{display:flex;justify-content:space-between;align-items:center;gap:1rem;padding-bottom:0}
.bar>a{font-weight:700;color:inherit;text-decoration:none}
main{display:grid;grid-template-columns:minmax(0,1fr);gap:1rem}
h1,h2,h3,p,dl,dd,figure,ul{margin:0}
h1{font-size:1.7rem;line-height:1.2}h2{font-size:1.15rem}h3{font-size:1rem}
nav{display:flex;flex-wrap:wrap;gap:0 1.1rem;border-bottom:1px solid var(--line)}
nav a{padding:.5rem 0;text-decoration:none}
nav a[aria-current]{color:inherit;font-weight:600;box-shadow:0 2px var(--ink)}
section,form,.field{display:grid;grid-template-columns:minmax(0,1fr);gap:.9rem;align-content:start}
section{padding:1rem;border-radius:.8rem;background:var(--card)}
.columns,.fields{display:grid;gap:1rem;grid-template-columns:repeat(auto-fit,minmax(min(100%,24rem),1fr))}
.fields{grid-template-columns:repeat(auto-fill,minmax(min(100%,15rem),1fr))}
.week{grid-template-columns:repeat(auto-fill,minmax(8rem,1fr));gap:.6rem}
.slots{grid-template-columns:repeat(auto-fill,minmax(4.3rem,1fr));gap:.5rem}
.inline{display:flex;flex-wrap:wrap;align-items:end}.inline p{padding:.5rem 0}
.week label,.slots label{font-weight:400}
legend small{display:block;font-weight:400}
.narrow{max-width:26rem;width:100%;margin:10vh auto}
.field{gap:.2rem}
label,legend,summary{font-weight:600}
summary{cursor:pointer;padding:.3rem 0}
fieldset{border:0;margin:0;padding:0;min-width:0}
legend{padding:0;margin-bottom:.4rem}
small,dt,.soft,figcaption{color:var(--soft);font-size:.875rem}
input,select,textarea,button{font:inherit;color:inherit;padding:.5rem .65rem;border-radius:.45rem}
input,select,textarea{width:100%;border:1px solid var(--soft);background:var(--card)}
input[type=checkbox]{width:auto}
button{justify-self:start;border:1px solid var(--link);background:var(--link);color:var(--card);font-weight:600;
padding-inline:1rem;cursor:pointer}
button.plain{background:none;color:var(--link);border-color:var(--line)}
.error,.notice{padding:.7rem 1rem;border-radius:.5rem;border:2px solid var(--quiet);background:var(--card);
white-space:pre-line}
.error{border-color:var(--busy)}
.notice{display:grid;gap:.5rem;white-space:normal}
.field .error{padding:0;border:0;color:var(--busy);font-weight:600}
[aria-invalid]{border-color:var(--busy);box-shadow:0 0 0 1px var(--busy);scroll-margin:8rem}
button.danger{background:var(--busy);border-color:var(--busy)}
.check{display:flex;gap:.6rem;align-items:baseline;font-weight:400}
details[open]>summary{margin-bottom:.5rem}
code{padding:.5rem .65rem;border-radius:.45rem;background:var(--page);white-space:pre-wrap;user-select:all}
td button{padding:.25rem .6rem;margin-top:.3rem}td small{display:block}td:first-child b{overflow-wrap:anywhere}
nav span{padding:.5rem 0;color:var(--soft)}
.slots .field:has(.error){grid-column:1/-1}
.good{color:var(--quiet)}.bad{color:var(--busy)}
dl{display:grid;gap:1rem;grid-template-columns:repeat(auto-fit,minmax(8.5rem,1fr))}
dd{font-size:1.4rem;font-weight:650}dd small{display:block;font-weight:400}
figure svg{display:block;width:100%;max-width:34rem;height:auto}
@media (max-width:30em){table{font-size:.875rem}nav{gap:0 .9rem}}
.scroll{overflow-x:auto}
table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums;overflow-wrap:break-word}
th,td{text-align:left;vertical-align:top;padding:.45rem .8rem .45rem 0;border-bottom:1px solid var(--line)}
th{font-size:.875rem;color:var(--soft)}
`);
