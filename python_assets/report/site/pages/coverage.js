function coveragePage() {
  const title = t("What the data covers and lacks", "収録しているもの、欠けているもの");
  return {
    title,
    content: [
      heading(t("Coverage", "収録範囲"), title, t(
        "Every result rests on these minutes alone. Where meetings are missing or held in part, it describes the sample and not the Diet.",
        "すべての結果は、ここに示す会議録だけに基づきます。会議が欠けていたり一部しかなかったりする場合、結果が表すのは標本であり、国会全体ではありません。")),
      totalFacts(), minutesSection(), covariatesSection(), analysesSection(),
    ],
  };
}

function minutesSection() {
  const month = (day) => day.slice(0, 7).replace("-", "/");
  const status = (row) => row.is_session_complete ? word("complete")
    : [...new Set(row.statuses.map((one) => word(one === "complete" ? "partial" : one)))].join(t(", ", "・"));
  return section("minutes", t("Minutes", "会議録"),
    caption(withCode(t(
      "A meeting is whole if it was fetched whole, or imported with no speech missing. Meetings that were never fetched do not show at all. `kokkai fetch --sessions N` completes a session.",
      "「全体を収録」は、会議単位で取得したか、欠番なく取り込んだ会議です。取得していない会議は図に現れません。`kokkai fetch --sessions N` で会期全体を取得できます。"))),
    h("div.panel", {}, meetingsByYear()),
    longTable(site.sessions, [
      [t("Session", "回次"), (row) => row.session, "n"],
      [t("House", "院"), (row) => word(row.house), "whole"],
      [t("Months held", "収録月"), (row) => span(month(row.first_month), month(row.last_month)), "whole wide"],
      [t("Status", "状態"), status, "whole"],
      [t("Meetings", "会議数"), (row) => count(row.n_meetings), "n"],
      [t("Whole", "うち全体"), (row) => count(row.n_complete_meetings), "n"],
      [t("Speeches", "発言数"), (row) => count(row.n_speeches), "n"],
    ], 10),
    tableDownloads("coverage"));
}

function covariatesSection() {
  const [totals] = site.totals;
  const rows = site.covariate_coverage;
  const variables = ["legislator_id", "roster_entry", "party", "is_government", "tier", "seniority", "electoral_time", "legislative_time", "electoral_strength"];
  const share = (row) => {
    const applicable = row && row.n_speeches - row.n_not_applicable;
    if (!applicable) return null;
    return h(row.n_with_value < 0.9 * applicable ? "mark" : "span", {}, percent(row.n_with_value / applicable));
  };
  const eraOf = (row) => `${word(row.house)} ${row.era}`;
  const fills = [...groupBy(rows.filter((row) => row.download), eraOf)].map(([era, gaps]) => [
    h("h4", {}, era),
    reasons(gaps.map((row) => ({ analysis: word(row.variable), reason: row.download }))),
  ]);
  return section("covariates", t("What is known of the speakers", "発言者について分かっていること"),
    caption(t(
      "The share of rank-and-file speeches with each fact, of those that can have it. Shares under 90% are marked. Nothing unknown is guessed.",
      "役職に就いていない議員の発言のうち、各項目が判明している割合です（該当しえない発言は除く）。90% 未満に印を付けています。不明な値を推測で埋めることはしていません。")),
    table([...groupBy(rows, eraOf)], [
      ["", ([era]) => era, "whole"],
      [t("Speeches", "発言数"), ([, own]) => count(own[0].n_speeches), "n"],
      ...variables.map((variable) => [word(variable), ([, own]) => share(where(own, { variable })[0]), "n"]),
    ]),
    fills.length > 0 && folded(t("Where the missing values come from", "欠測値の入手先（英語）"), fills),
    facts([
      [`${count(totals.n_scored)} / ${count(totals.n_panel)}`, t("rank-and-file speeches scored", "採点済みの議員発言")],
      [count(totals.n_unmatched), t("speeches matched to no member", "議員を特定できない発言")],
      [count(totals.n_unmapped), t("speeches of a group with no known party", "会派の政党が不明な発言")],
    ]),
    tableDownloads("covariate_coverage"));
}

function analysesSection() {
  const [done, missing] = [true, false].map((is_done) => where(site.analysis_status, { is_done }));
  return section("analyses", t("Analyses that could not be done", "実行できなかった分析"),
    caption(t(`Done: ${count(done.length)}. Not done: ${count(missing.length)}.`,
      `完了 ${count(done.length)} 件、未完了 ${count(missing.length)} 件。理由と対処は、実行時のメッセージ（英語）のまま示します。`)),
    missing.length > 0 && h("div.gap", {}, reasons(missing)),
    done.length > 0 && folded(t("Those that were done", "完了した分析"),
      h("ul.plain", { lang: "en" }, done.map((row) => h("li", {}, row.analysis)))));
}
