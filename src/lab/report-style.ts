/** The web app's colours, with the system's fonts so that the page needs no other file. */
export const REPORT_STYLE = `
:root {
  color-scheme: light dark;
  --floor: light-dark(#f3dfba, #241a20);
  --paper: light-dark(#fffaf0, #362932);
  --ink: light-dark(#33211a, #fbefdd);
  --ink-soft: light-dark(#664c3d, #d3bfb0);
  --line: light-dark(#dcc296, #5a4650);
  --link: light-dark(#14568f, #8ecbff);
  --danger: light-dark(#a82a1a, #ff9d8c);
}
body { margin: 0; background: var(--floor); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 720px; margin: auto; padding: 16px 12px; overflow-wrap: break-word; }
h1 { margin: 12px 4px 4px; font-size: 1.6rem; line-height: 1.2; }
h1 ~ p { margin: 0 4px; }
section + p { margin-top: 16px; }
h2 { margin: 0 0 8px; font-size: 1.15rem; }
section { margin-top: 16px; padding: 16px; border-radius: 14px; background: var(--paper); overflow-x: auto; }
section > p { margin: 0 0 8px; color: var(--ink-soft); }
ul { margin: 0; padding-left: 20px; }
li + li { margin-top: 4px; }
table { width: 100%; border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 6px; border-top: 1px solid var(--line); text-align: right; }
th:first-child { padding-left: 0; text-align: left; }
thead th { border: 0; }
tbody th { font-weight: normal; }
summary { cursor: pointer; }
pre { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
.wide svg, .narrow svg { width: 100%; }
.narrow { display: none; }
@media (max-width: 560px) {
  .wide { display: none; }
  .narrow { display: block; }
}
`;
