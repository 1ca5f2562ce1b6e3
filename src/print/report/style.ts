/** All but the first rule keep to the report's own element, so that it can be pasted into another page. */
export const STYLE = `
:root { color-scheme: light dark; background: light-dark(#f5efe0, #1d1a16); }
.battle-report {
  --quiet: light-dark(#62543f, #b5a88f);
  --rule: light-dark(#d6c9ab, #433b2f);
  --accent: light-dark(#8c2f1b, #eaa27f);
  max-width: 760px;
  margin: 0 auto;
  padding: 2.5rem 0.5rem;
  color: light-dark(#2b2118, #ede4d1);
  font: 1.125rem/1.6 Alegreya, 'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, serif;
  overflow-wrap: break-word;
}
.battle-report header { text-align: center; }
.battle-report h1 { margin: 0.1em 0 0.2em; font-size: clamp(2.2rem, 8vw, 3.4rem); font-variant: small-caps; line-height: 1.05; }
.battle-report h2 { margin: 2.2em 0 0.6em; padding-top: 0.6em; border-top: 3px double var(--rule); font-size: 1.6rem; line-height: 1.2; break-after: avoid; }
.battle-report h2 .title { margin-left: 0.4em; color: var(--accent); font-style: italic; font-weight: 400; }
.battle-report h3 { margin: 0.4em 0 0.2em; font-size: 1.2rem; }
.battle-report p { margin: 0 0 0.8em; }
.battle-report b { color: light-dark(oklch(from var(--side) min(l, 0.46) c h), oklch(from var(--side) max(l, 0.8) min(c, 0.11) h)); }
.battle-report p .key { display: inline; padding: 0.1em 0.45em; }
.battle-report button { padding: 0.4em; border: 0; background: none; color: var(--accent); font: inherit; text-decoration: underline; cursor: pointer; }
.battle-report .kicker { margin: 0; color: var(--accent); font-size: 0.85rem; letter-spacing: 0.14em; text-transform: uppercase; }
.battle-report .versus { font-size: 1.35rem; }
.battle-report .summary { max-width: 34em; margin-inline: auto; font-style: italic; }
.battle-report .verdict { margin-bottom: 0.3em; color: var(--accent); font-size: 1.9rem; font-variant: small-caps; font-weight: 700; line-height: 1.2; }
.battle-report :is(.quiet, small, figcaption, details, .legend) { color: var(--quiet); }
.battle-report :is(small, figcaption, details, .legend, footer, .side > .quiet) { font-size: 0.92rem; line-height: 1.35; }
.battle-report .key { display: inline-block; flex: none; min-width: 1.5em; padding: 0.15em 0.2em; border-radius: 1em; font: 700 0.68rem/1.6 Verdana, 'DejaVu Sans', sans-serif; text-align: center; vertical-align: 0.15em; print-color-adjust: exact; }
.battle-report figure { margin: 1.3rem 0 0.5rem; break-inside: avoid; }
.battle-report figure > svg { display: block; width: 100%; height: auto; border-radius: 4px; box-shadow: 0 2px 10px rgb(40 25 5 / 35%); }
.battle-report figcaption { margin-top: 0.5em; font-style: italic; text-align: center; }
.battle-report .sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr)); gap: 1rem 2rem; margin-top: 1rem; }
.battle-report .side { border-top: 5px solid; }
.battle-report :is(.roster, .legend) { margin: 0; padding: 0; list-style: none; }
.battle-report .roster li { display: flex; align-items: center; gap: 0.7rem; padding: 0.25rem 0; border-top: 1px solid var(--rule); line-height: 1.2; }
.battle-report .roster small { display: block; }
.battle-report .who { flex: 1 0 55%; }
.battle-report .keys { display: flex; flex-wrap: wrap; justify-content: end; gap: 2px; }
.battle-report .portrait { flex: none; width: 64px; height: 50px; }
.battle-report .legend { display: flex; flex-wrap: wrap; justify-content: center; gap: 0.3rem 1.1rem; }
.battle-report .legend li { display: flex; align-items: center; gap: 0.4rem; }
.battle-report .legend svg { border-radius: 4px; background: #9aa66a; }
.battle-report summary { padding: 0.4em 0; cursor: pointer; }
.battle-report .gauge { position: relative; height: 6px; margin: 0.9rem 7px 0.6rem; border-radius: 3px; background: linear-gradient(90deg, var(--accent), var(--rule) 20% 80%, var(--accent)); }
.battle-report .gauge span { position: absolute; top: -4px; width: 14px; height: 14px; margin-left: -7px; border-radius: 50%; background: currentColor; }
.battle-report footer { margin-top: 3rem; text-align: center; }
@media print { :root { color-scheme: light; background: none; } .battle-report :is(details, button) { display: none; } }
`;
