"""A fictional Diet whose minutes are published late and corrected later."""

import random
import re
from datetime import date, timedelta

# The sessions are real, so they are in the bundled calendar.
SESSION_START_DATES = {210: date(2022, 10, 3), 211: date(2023, 1, 23), 212: date(2023, 10, 20)}
MEMBERS = [
    ("青空太郎", "あおぞらたろう", "自由民主党"),
    ("白雲花子", "しらくもはなこ", "日本共産党"),
    ("若葉次郎", "わかばじろう", "公明党"),
]
SUBJECTS = re.findall(
    "..", "教育医療年金農業漁業林業税制雇用住宅鉄道港湾通信観光文化科学貿易介護河川"
)
REMARKS = [
    "防衛の予算について伺います。十分であると考えます。",
    "原発の再稼働には問題があります。説明を求めます。",
    "地方の道路について質問します。整備が遅れています。",
    "私は、会派を代表して、本案に賛成の討論を行います。{}は進みます。{}は良好です。",
    "私は、会派を代表して、本案に反対の討論を行います。{}は後退します。{}は問題です。",
]


def create_meeting_record(session, day, number=1, remarks=REMARKS):
    house = number % 2
    meeting_id = f"1{session:03}{house}4889X{number:03}{day:%Y%m%d}"
    rng = random.Random(meeting_id)

    def sample_subjects():  # otherwise all debates would be near-duplicates, in one split
        return "と".join(rng.sample(SUBJECTS, 5))

    record = {
        "issueID": meeting_id,
        "imageKind": "会議録",
        "session": session,
        "nameOfHouse": ("衆議院", "参議院")[house],
        "nameOfMeeting": ("内閣委員会", "予算委員会", "法務委員会")[number % 3],
        "issue": f"第{number}号",
        "date": day.isoformat(),
        "closing": None,
        "meetingURL": f"https://example.invalid/{meeting_id}",
        "pdfURL": None,
    }
    speakers = [("会議録情報", None, None)] + [
        MEMBERS[(number + i) % 3] for i in range(len(remarks))
    ]
    texts = ["本日の会議に付した案件"] + [
        f"{remark.format(sample_subjects(), sample_subjects())}{sample_subjects()}を考えます。"
        for remark in remarks
    ]
    record["speechRecord"] = [
        {
            "speechID": f"{meeting_id}_{order:03}",
            "speechOrder": order,
            "speaker": name,
            "speakerYomi": reading,
            "speakerGroup": group,
            "speakerPosition": None,
            "speakerRole": None,
            "speech": f"○{name}君　{text}" if order else text,
            "startPage": 0,
            "createTime": f"{day} 23:00:00",
            "updateTime": f"{day} 23:00:00",
            "speechURL": f"https://example.invalid/{meeting_id}/{order}",
        }
        for order, ((name, reading, group), text) in enumerate(zip(speakers, texts, strict=True))
    ]
    return record


def get_minutes_as_of(today=date.max, per_session=24):
    """The service's meetings on `today`. Of every 8 meetings, 4 are corrected, 1 withdrawn."""
    published = []
    for session, start_date in SESSION_START_DATES.items():
        for number in range(1, per_session + 1):
            day = start_date + timedelta(days=2 * (number // 2))
            rng = random.Random(session * 1000 + number)
            delay = rng.randint(3, 115)
            if day + timedelta(days=delay) > today:
                continue
            record = create_meeting_record(session, day, number)
            if day + timedelta(days=rng.randint(delay + 1, 169)) <= today:
                if number % 8 == 5:
                    continue
                _apply_correction(record["speechRecord"], number % 8)
            published.append(record)
    return published


def _apply_correction(speeches, kind):
    if kind == 1:
        speeches[1]["speech"] += "発言を訂正します。"
    elif kind == 2:
        del speeches[4]
    elif kind == 3:
        speeches[2]["speakerGroup"] = "無所属"
    elif kind == 4:
        speeches[5]["speech"] += "一部を訂正します。"
    elif kind == 6:  # a new updateTime alone is not a correction
        speeches[1]["updateTime"] = "2026-01-01 00:00:00"
