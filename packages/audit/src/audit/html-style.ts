import { html } from "./html-markup.js";

export const STYLE = html`<style>
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1c2128; --soft: #57606a; --rule: #d5dae0;
  --bad: #b3261e; --bad-wash: #fdf0ef; --good: #1a7036; --doubt: #855a00; --person: #0b5cad; }
@media (prefers-color-scheme: dark) {
  :root { --page: #101318; --card: #191e25; --ink: #e6eaef; --soft: #9ba6b2; --rule: #353d47;
    --bad: #ff9088; --bad-wash: #321d1e; --good: #6fd48c; --doubt: #e8bd5c; --person: #82baff; }
}
* { box-sizing: border-box; }
body { max-width: 60rem; margin: 0 auto; padding: 1.5rem 1rem; background: var(--page); color: var(--ink);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.6rem; }
h2 { margin: 0; font-size: 1.1rem; }
h3, summary { margin: 1.25rem 0 .5rem; font-size: 1rem; font-weight: 600; }
summary { cursor: pointer; }
p { margin: 0; }
a { color: var(--person); }
ol, ul { margin: 0; padding: 0; list-style: none; }
nav { margin-top: 1rem; }
nav li { padding: .25rem 0; }
section { margin-top: 1.25rem; padding: 1rem; border: 1px solid var(--rule); border-radius: .5rem; background: var(--card); }
.verdict { display: inline-block; min-width: 6.5rem; margin-right: .4rem; border: 1px solid; border-radius: 1rem;
  font-size: .85rem; font-weight: 600; text-align: center; }
.soft, time { color: var(--soft); font-size: .85rem; }
.note { margin-top: .75rem; }
.row { display: grid; grid-template-columns: 7rem minmax(0, 1fr); gap: 0 .75rem; padding: .5rem .6rem;
  border-top: 1px solid var(--rule); }
.row b { font-size: .9rem; }
.row time { display: block; }
.day { padding: .5rem .6rem .25rem; font-weight: 600; }
/* Other people's text keeps its own direction, and stacked marks cannot paint over its neighbours. */
.text { max-height: 15em; overflow: hidden auto; white-space: pre-wrap; unicode-bidi: plaintext; }
.flagged { background: var(--bad-wash); box-shadow: inset 3px 0 var(--bad); }
.fail, .error, .refusal { color: var(--bad); }
.pass { color: var(--good); }
.unverified, .warning, .no-answer { color: var(--doubt); }
.prompt, .answer { color: var(--person); }
@media (max-width: 36rem) {
  section { padding: .75rem .5rem; }
  .row { display: block; }
  .row time { display: inline; margin-left: .5rem; }
}
@media print { .text { max-height: none; } }
</style>`;
