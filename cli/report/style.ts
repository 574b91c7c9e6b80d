export const STYLE = `
* { box-sizing: border-box; }
body { margin: 0; background: #f5f4f0; color: #22262b;
  font: 15px/1.6 system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif; overflow-wrap: anywhere; }
main { max-width: 1280px; margin: auto; padding: 28px 20px 48px; }
header { display: flex; flex-wrap: wrap; gap: 12px 40px; justify-content: space-between; align-items: end; }
h1 { margin: 0; font-size: 28px; line-height: 1.25; }
h2 { margin: 36px 0 2px; font-size: 20px; }
h3 { display: flex; gap: 12px; justify-content: space-between; align-items: baseline; margin: 0 0 8px; font-size: 16px; }
h3 small { white-space: nowrap; }
small, .note, footer { color: #656c76; font-size: 13px; font-weight: normal; }
.note { margin: 0 0 12px; }
footer { margin-top: 36px; }
button, input { font: inherit; color: inherit; }
button { border: 0; background: none; padding: 0; cursor: pointer; text-align: left; }
#figures { display: flex; flex-wrap: wrap; gap: 8px 28px; }
.figure { color: #656c76; font-size: 13px; }
.figure b { display: block; color: #22262b; font-size: 24px; line-height: 1.2; }
.card, #curve, #duplicates:not(:empty) { background: #fff; border: 1px solid #e3e1da; border-radius: 8px; }
.card { padding: 14px 16px; min-width: 0; }
.tinted { border-top: 4px solid var(--tint); }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr)); gap: 14px; }
#explore { display: grid; grid-template-columns: minmax(0, 1fr) 360px; gap: 14px; }
#frame { position: relative; padding: 0; }
#map { height: 620px; }
#reset { position: absolute; top: 10px; right: 10px; }
#side { display: flex; flex-direction: column; height: 622px; }
#find { width: 100%; margin-bottom: 10px; padding: 7px 10px; border: 1px solid #c9c7bf; border-radius: 6px; }
#panel { overflow-y: auto; }
.text { margin: 6px 0 14px; white-space: pre-wrap; }
.entry { display: block; width: 100%; margin: 8px 0; padding: 2px 10px; border-left: 3px solid var(--tint); font-size: 14px; }
.entry:hover, .bar:hover { background: #f5f4f0; }
.entry small, blockquote small { display: block; }
.chips { display: flex; flex-wrap: wrap; gap: 5px; }
.chip { padding: 1px 9px; border-radius: 11px; background: #edece6; font-size: 13px; }
.chip:hover { background: #dddbd2; }
blockquote { margin: 9px 0 0; padding-left: 10px; border-left: 2px solid #e3e1da; color: #4b525b; font-size: 13px; }
.bar { display: grid; grid-template-columns: 6.5em 1fr 2.6em; gap: 8px; align-items: center; width: 100%; font-size: 14px; }
.bar small { text-align: right; }
.track i { display: block; height: 8px; border-radius: 2px; background: #3b6fb6; }
.track .outside { height: 3px; margin-top: 1px; background: #b5b9c0; }
#duplicates { max-height: 440px; overflow-y: auto; }
details { padding: 7px 16px; border-bottom: 1px solid #efeee9; }
summary { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; cursor: pointer; }
summary b { margin-right: 10px; }
#curve { height: 260px; }
@media (max-width: 860px) {
  main { padding: 18px 12px; }
  #explore { grid-template-columns: minmax(0, 1fr); }
  #map { height: 400px; }
  #side { height: auto; max-height: 460px; }
}
`;
