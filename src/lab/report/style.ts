/** The same rules dress a report in its own file and in the app, whose colours and fonts they take. */
export const REPORT_STYLE = `
.report{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:2.25rem 3rem;align-content:start;container-type:inline-size;font-variant-numeric:lining-nums;word-spacing:.05em}
.report :is(p,ul,ol,figure,pre){margin:0;padding:0}
.report :is(ul,ol){list-style:none}
.report :is(.wide,.report-head){grid-column:1/-1}
.report section{display:grid;grid-template-columns:minmax(0,1fr);gap:.6rem;align-content:start}
.report-kind{color:var(--accent);font:700 1rem var(--capitals);letter-spacing:.06em}
.report .report-title{margin:.1em 0 .25em;font:700 clamp(1.7rem,4.5cqw,2.7rem)/1.1 var(--serif);text-wrap:balance}
.report .report-method{max-width:48em;margin-bottom:.5rem;font:italic 1.2rem/1.35 var(--serif)}
.report-about{display:flex;flex-wrap:wrap;gap:.35rem}
.report-about li{padding:.1rem .65rem;border:1px solid var(--rule);border-radius:1rem;color:var(--quiet);font-size:.95rem}
.report .report-heading{margin:0;padding-bottom:.3rem;border-bottom:1px solid var(--edge);font:700 1.35rem/1.2 var(--serif)}
.report :is(.remark,.counsel,.range,figcaption,.caveats p){color:var(--quiet)}
.report :is(.remark,figcaption){font-size:1rem}
.report figcaption{margin-top:.3rem;text-align:center}
.report .caveats p{max-width:52em}

.findings{columns:22rem 2;column-gap:3rem}
.findings li{position:relative;padding:0 0 .8rem 1.6rem;break-inside:avoid}
.findings li>p:first-child{font:1.14rem/1.3 var(--serif)}
.findings li::before{position:absolute;top:.5rem;left:.35rem;width:.45rem;height:.45rem;background:var(--edge);content:'';rotate:45deg}
.findings .warning::before{top:.15rem;left:0;width:1.15rem;height:1.15rem;border-radius:50%;background:var(--accent);color:var(--on-accent);font:700 .85rem/1.15rem var(--sans);text-align:center;content:'!';rotate:none}
.findings .answer{column-span:all;margin:.3rem 0 1.1rem;padding:1rem 1.3rem;border-left:5px solid var(--accent);border-radius:4px;background:var(--wash)}
.findings .answer:last-child{margin-bottom:0}
.findings .answer::before{display:none}
.findings .answer>p:first-child{font:700 clamp(1.25rem,2.7cqw,1.65rem)/1.25 var(--serif)}
.findings .answer .counsel{margin-top:.3rem;color:var(--ink)}

.report .scroller{overflow-x:auto}
.report table{border-collapse:collapse;font-variant-numeric:lining-nums tabular-nums}
.report th{font-weight:400;text-align:left}
.report thead th{color:var(--quiet);font-size:.92rem;vertical-align:bottom}
.report .tint{width:.8em;height:.8em;margin-right:.4em;stroke:var(--ink);stroke-width:.6;vertical-align:-.05em}
.report .value{font-weight:700;white-space:nowrap}
.report .range{font-size:.9rem;white-space:nowrap}
.report button.value{min-width:24px;min-height:24px;padding:0;border:0;border-radius:2px;background:none;text-decoration:underline dotted var(--accent);text-underline-offset:.2em}
.ledger{width:100%}
.ledger :is(th,td){padding:.22rem 0 .22rem .9rem}
.ledger tr>:first-child{padding-left:0}
.ledger tbody tr+tr>*{border-top:1px solid color-mix(in srgb,var(--rule) 55%,transparent)}
.ledger tbody .subject th{padding-top:.7rem;font:700 1.05rem var(--serif)}
.ledger td>div{display:flex;align-items:center;justify-content:flex-end;gap:.45rem}
.ledger thead th+th,.ledger thead td+th{text-align:right}
.ledger thead tr :is(th.barred,th.ranged){text-align:left}
.ledger :is(.barred,.ranged)>div{justify-content:flex-start}
.ledger :is(.barred,.ranged) .value{flex:none;justify-content:flex-end;min-width:calc(var(--value)*.56em + .3em);text-align:right}
.ledger .range{flex:none;min-width:calc(var(--range)*.47em)}
.ledger td:not(.barred,.ranged) .value,.ledger:not(:has(.barred)):has(thead) .value:not(.strong){font-weight:400}
.report .ledger .value.strong{color:var(--accent);font-weight:700}
.ledger td.barred{width:56%}
.ledger tr:has(.barred~.barred) td.barred{width:auto}
.gauge{flex:1;width:3rem;min-width:3rem;height:1.25rem;overflow:visible}
[data-section=results] .ledger td.barred{width:72%}
[data-section=results] .gauge{height:2rem}
[data-section=results] .ledger :is(th,.value){font-size:1.15rem}
.report .track{fill:var(--well)}
.report .fill{fill:light-dark(#c2a367,#8c7447)}
.report .dyed{fill-opacity:.75;stroke:light-dark(transparent,#ffffff40)}
.report .whisker{stroke:var(--ink);stroke-width:1.5}
.report .level{stroke:var(--quiet);stroke-width:1.2;stroke-dasharray:4 3}

.pillars{display:flex;justify-content:center}
.pillars li{display:flex;flex:1;flex-direction:column-reverse;align-items:center;min-width:0;max-width:5rem;font-size:.9rem}
.pillars svg{width:100%;height:8.5rem;border-bottom:1px solid var(--edge);overflow:visible}
.report .pillars .value{min-height:24px;color:var(--quiet);font-weight:400}
.pillars .tick{font-weight:700}

.report .colour-key{display:flex;flex-wrap:wrap;gap:1.2rem}
.plates{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,20rem),1fr));gap:1.25rem}
.report :is(.field-picture,.plot){display:block;width:100%;margin:auto}
.report .field-picture{max-height:80vh}
.report .plot{max-width:56rem}
.plot text{fill:var(--quiet);font-size:13px}
.plot :is(.axis,.name){fill:var(--ink)}
.plot .axis{font-size:15px}
.plot .ruling{stroke:var(--rule)}
.plot .curve{fill:none;stroke:var(--ink);stroke-width:1.5}
.plot .whisker{stroke:var(--edge)}
.plot .dot{stroke:var(--ink);stroke-width:1}
.plot .ring{fill:none;stroke:var(--accent);stroke-width:2.5}
.plot .fair{fill:var(--sheet)}
.plot .overpriced{fill:#c9482f}
.plot .underpriced{fill:#3a946e}

[data-section=balance] .squares{width:100%;max-width:60rem}
[data-section=worth] .ledger tr td.barred{width:38%}
.squares :is(th,td){padding:.4rem .7rem;border:2px solid var(--paper);text-align:center;white-space:nowrap}
.squares tr>:first-child{position:sticky;left:0;background:var(--paper);text-align:right}
.report .squares td .range{display:block;color:var(--ink)}
.squares .even{outline:2px solid var(--ink);outline-offset:-3px}
.squares thead tr>:first-child{white-space:pre-wrap}
[data-section=duels] .squares :is(th,td){min-width:1.5rem;padding:0 1px;border-width:1px;font-size:.8rem}
[data-section=duels] .squares tr>:first-child{padding-right:.5rem;font-size:.92rem;text-align:left}
[data-section=duels] .squares td:not(.sum) .value{font-weight:400;text-decoration:none}
[data-section=duels] .squares .sum .range{display:inline;margin-inline:.4rem;color:var(--quiet);font-size:inherit}
.report pre{padding:.8rem 1rem;border-radius:4px;background:var(--well);font-size:.9rem;overflow:visible;width:max-content;min-width:100%}
.report .scroller:has(pre){max-height:22rem}

.notable{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,19rem),1fr));gap:.75rem}
.notable li,.films>li{padding:.6rem .9rem;border:1px solid var(--rule);border-radius:6px;background:var(--sheet)}
.notable li{display:flex;align-items:center;justify-content:space-between;gap:.75rem}
.notable button{flex:none}
.notable strong{display:block}
:is(.notable,.films summary) strong{font:700 1.1rem var(--serif)}
:is(.notable,.films summary) span{color:var(--quiet)}

@container (width < 50rem){.report section{grid-column:1/-1}}
@container (width < 34rem){
.ledger td>div{flex-wrap:wrap;row-gap:0}
.ledger .gauge{flex-basis:100%;height:.9rem}
[data-section=results] .ledger td.barred{width:50%}
.ledger .range{min-width:0}
.ledger :is(.barred,.ranged) .value{min-width:0}
.ledger :is(th,td){padding-left:.6rem}
.plot text{font-size:19px}.plot .axis{font-size:21px}.plot .name{display:none}
}
`;

/** What the app would otherwise supply, and the films, which only a file has. */
export const PAGE_STYLE = `
:root{color-scheme:light dark;--paper:light-dark(#f5efe0,#1d1a16);--sheet:light-dark(#fdfaf1,#28241e);--well:light-dark(#e7dec8,#14120f);--ink:light-dark(#2b2118,#ede4d1);--quiet:light-dark(#62543f,#b5a88f);--rule:light-dark(#d6c9ab,#433b2f);--edge:light-dark(#978763,#786b55);--accent:light-dark(#8c2f1b,#eaa27f);--on-accent:light-dark(#fff8ea,#24130b);--wash:light-dark(#f6e3c4,#3b2b1e);--serif:Alegreya,'Palatino Linotype',Palatino,Georgia,serif;--sans:'Alegreya Sans','Gill Sans',Candara,system-ui,sans-serif;--capitals:var(--serif)}
*,::before{box-sizing:border-box}
body{max-width:72rem;margin:auto;padding:2.5rem clamp(1rem,4vw,3rem);background:var(--paper);color:var(--ink);font:1.125rem/1.3 var(--sans);overflow-wrap:break-word}
:focus-visible{outline:3px solid var(--accent);outline-offset:2px}
footer{margin-top:2rem;padding-top:.6rem;border-top:3px double var(--edge);color:var(--quiet);font-size:.95rem}
footer code{display:block;margin-top:.3rem;font-size:.85rem;overflow-wrap:anywhere}
.props{overflow:hidden;position:absolute;width:0;height:0}
.films{display:grid;gap:.5rem}
.films summary{cursor:pointer}
.films summary span{margin-left:.6rem}
.film{position:relative;display:flex;flex-wrap:wrap;gap:.3rem;margin-top:.7rem}
.film input{position:absolute;opacity:0}
.film label{min-width:2.5rem;padding:.45rem .7rem;border:1px solid var(--edge);border-radius:6px;text-align:center;cursor:pointer}
.film :checked+label{border-color:var(--accent);background:var(--accent);color:var(--on-accent);font-weight:700}
.film :focus-visible+label{outline:3px solid var(--accent);outline-offset:2px}
.film .remark{order:2;width:100%}
.frame{display:none;order:1;flex-wrap:wrap;gap:1rem;width:100%;margin-top:.4rem}
.film :checked+label+.frame{display:flex}
.report .frame .field-picture{flex:2 1 24rem;width:0;min-width:min(100%,20rem);margin:0 0 auto}
.story{flex:1 1 14rem;max-height:29rem;overflow-y:auto;font-size:1rem}
.report .story p{margin-bottom:.35rem}
@media print{:root{color-scheme:light;--paper:#fff}body{padding:0;font-size:10pt}section{break-inside:avoid}*{print-color-adjust:exact}}
`;
