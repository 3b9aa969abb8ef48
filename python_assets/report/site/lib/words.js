// The reader's words for the warehouse's codes.

const WORDS = new Map(Object.entries({
  lower: ["Lower house", "衆議院"],
  upper: ["Upper house", "参議院"],
  joint: ["Both houses", "両院"],
  government: ["Government", "与党"],
  opposition: ["Opposition", "野党"],
  member: ["as a member", "議員として"],
  minister: ["as a minister", "大臣等として"],
  chair: ["in the chair", "議長・委員長として"],
  sponsor: ["as a bill's sponsor", "法案提出者として"],
  sntv: ["Multi-member district", "中選挙区"],
  smd: ["Single-member district", "小選挙区"],
  closed_list: ["Closed list", "比例（拘束名簿）"],
  open_list: ["Open list", "比例（非拘束名簿）"],
  prefectural: ["Prefectural district", "選挙区"],
  national: ["National district", "全国区"],
  by_election: ["by-election", "補欠選挙"],
  succession: ["succession", "繰上当選"],
  mid_term: ["entered in mid-term", "任期途中から"],
  complete: ["Complete", "完全"],
  partial: ["Partly fetched", "一部取得"],
  imported: ["Imported", "取り込み"],
  search_hits: ["Search hits only", "検索結果のみ"],
  legislator_id: ["Person", "人物"],
  party: ["Party", "政党"],
  is_government: ["Side", "与野党"],
  tier: ["Tier", "選出区分"],
  roster_entry: ["In a roster", "名簿との一致"],
  seniority: ["Seniority", "当選回数"],
  electoral_time: ["Electoral time", "選挙後の経過時間"],
  legislative_time: ["Legislative time", "会期内の経過時間"],
  electoral_strength: ["Electoral strength", "選挙の強さ"],
  sentiment_score: ["Sentiment score", "感情スコア"],
  intercept: ["Intercept", "切片"],
  positive: ["positive", "正"],
  negative: ["negative", "負"],
  significant: ["significant", "有意"],
  "not significant": ["not significant", "有意でない"],
  "mostly significant": ["mostly significant", "概ね有意"],
  "sometimes significant": ["sometimes significant", "一部で有意"],
  "mostly not significant": ["mostly not significant", "概ね有意でない"],
  rebel: ["Rebel", "造反"],
  defect: ["Defect", "離党"],
  meetings: ["Meetings held whole", "全体を収録した会議"],
  members: ["Members", "議員数"],
  acted: ["Did the act", "行動した議員"],
  did_not_act: ["Did not", "行動しなかった議員"],
  act_missing: ["Act unknown", "行動が不明"],
  terms_missing: ["Lacking a score or control", "スコアや統制変数が欠測"],
  unattributed_speeches: ["Speeches of no known member", "発言者を特定できない発言"],
  human: ["people", "人間"],
  model: ["a model", "モデル"],
  simulated: ["SIMULATED", "シミュレーション"],
  sentiment: ["Sentiment score", "感情スコア"],
  dictionary: ["Dictionary score", "辞書スコア"],
  for: ["For", "賛成"],
  against: ["Against", "反対"],
  text: ["Own words", "本人の発言"],
  combined: ["Words and party", "発言＋政党"],
  pair: ["Two members", "基準議員"],
  generated: ["Written speeches", "基準文"],
}));

const BUILT_IN_TOPICS = new Map([
  ["defence", ["Defence", "防衛"]],
  ["nuclear", ["Nuclear power", "原子力"]],
]);
const QUESTIONS_IN_ENGLISH = new Map([
  ["自衛隊を憲法に明記すること", "writing the Self-Defense Forces into the constitution"],
  ["原発の再稼働", "restarting nuclear power plants"],
]);

const word = (code) => (WORDS.has(code) ? t(...WORDS.get(code)) : (code ?? NONE));
const topicTitle = (name) => (BUILT_IN_TOPICS.has(name) ? t(...BUILT_IN_TOPICS.get(name)) : name);

function topicQuestion({ question }) {
  if (!question) return null;
  const english = QUESTIONS_IN_ENGLISH.get(question) ?? question;
  return t(`For or against ${english}.`, `「${question}」への賛否。`);
}
