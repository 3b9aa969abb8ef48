"use strict";

const element = (id) => document.getElementById(id);
const { studyId, coder, pairs } = JSON.parse(element("task").textContent);
const SIDES = ["A", "B"];
const KEY = `kokkai-coding/${studyId}/${coder}`;
const FINISHED =
  "すべて回答しました。「回答を保存」を押し、そのファイルを送ってください。 " +
  "All answered. Press Save answers, and send the file.";
const NOT_REMEMBERED =
  "このブラウザは回答を記憶できません。閉じる前に保存してください。 " +
  "This browser cannot remember your answers. Save them before you close the page.";
const ANSWERED_ELSEWHERE =
  "その組は別のタブで回答済みのため、先の回答を残しました。 " +
  "That pair was already answered in another tab, and that answer was kept.";

let isRemembered = true;
const choices = pairs.map(() => "");

// One key a pair, so that a second tab cannot wipe out the first one's answers.
function recall() {
  try {
    pairs.forEach((_, at) => (choices[at] = localStorage.getItem(`${KEY}/${at}`) ?? choices[at]));
  } catch {
    isRemembered = false;
  }
}

function choose(side) {
  const displayedChoice = choices[place];
  if (isRemembered) recall();
  const isAnsweredElsewhere = choices[place] !== displayedChoice;
  if (!isAnsweredElsewhere) {
    choices[place] = side;
    try {
      localStorage.setItem(`${KEY}/${place}`, side);
    } catch {
      isRemembered = false;
    }
  }
  const ahead = choices.indexOf("", place);
  const open = ahead >= 0 ? ahead : choices.indexOf("");
  show(open >= 0 ? open : place);
  if (isAnsweredElsewhere) element("notice").textContent = ANSWERED_ELSEWHERE;
  // With the focus on the button, Space or a held Enter would answer the next pair unread.
  element("text-A").focus({ preventScroll: true });
}

function show(at) {
  place = at;
  SIDES.forEach((side, index) => {
    element(`text-${side}`).textContent = pairs[place][index];
    element(`text-${side}`).scrollTop = 0;
    element(`choose-${side}`).setAttribute("aria-pressed", choices[place] === side);
  });
  const answered = choices.filter(Boolean).length;
  const isFinished = answered === pairs.length;
  element("place").textContent = `${place + 1} / ${pairs.length}`;
  element("answered").textContent = `回答者 Coder ${coder} ・ 回答済み Answered ${answered}`;
  Object.assign(element("progress"), { max: pairs.length, value: answered });
  element("back").disabled = place === 0;
  element("next").disabled = place === pairs.length - 1;
  element("save").classList.toggle("due", isFinished);
  element("notice").textContent = isFinished ? FINISHED : isRemembered ? "" : NOT_REMEMBERED;
  window.scrollTo(0, 0);
}

function save() {
  if (isRemembered) recall();
  const rows = choices.map((choice, at) => [studyId, coder, "human", at + 1, choice].join(","));
  const csv = ["study_id,coder,coder_kind,pair,choice", ...rows, ""].join("\r\n");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  link.download = `${studyId}-coder-${String(coder).padStart(2, "0")}.csv`;
  link.click();
}

for (const side of SIDES) {
  // The second click of a double click would answer the next pair unread.
  element(`choose-${side}`).onclick = (event) => event.detail > 1 || choose(side);
}
element("back").onclick = () => show(place - 1);
element("next").onclick = () => show(place + 1);
element("save").onclick = save;

recall();
let place = Math.max(choices.indexOf(""), 0);
show(place);
