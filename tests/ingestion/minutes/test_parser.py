import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from python_assets.ingestion.minutes import parser
from python_assets.ingestion.minutes.arrow_conversion import convert_to_table
from python_assets.ingestion.minutes.parser import ApiError, MalformedResponseError, parse_response
from tests.responses import (
    encode_json,
    encode_xml,
    make_meeting,
    make_meeting_response,
    make_speech_response,
)

words = st.text(st.sampled_from("あ国勞ＧA1<>&\"'○（）。、 　𠮷\n"), max_size=30)
speeches = st.lists(words.map(lambda text: f"本日{text}".replace("\n", "\r\n")), min_size=1)
BODY = make_meeting_response(make_meeting(["質問します。"]))


def parse_rows(body):
    return convert_to_table(parse_response(body)).to_pylist()


@given(speeches)
def test_parse_response_gives_same_rows_for_each_endpoint_and_format(texts):
    record = make_meeting(texts)
    meetings, hits = make_meeting_response(record), make_speech_response(record)
    expected = parse_rows(encode_json(meetings))
    assert [(row["label"], row["text"]) for row in expected] == [
        ("森野委員", text.replace("\r\n", "\n")) for text in texts
    ]
    assert (
        parse_rows(encode_xml(meetings))
        == parse_rows(b"\xef\xbb\xbf" + encode_json(meetings))
        == expected
    )
    from_hits = [row | {"is_meeting_record": False} for row in expected]
    assert parse_rows(encode_json(hits)) == parse_rows(encode_xml(hits)) == from_hits


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("serialize", [encode_json, encode_xml])
def test_parse_response_decodes_each_encoding(serialize, encoding):
    declaration = '<?xml version="1.0" encoding="UTF-8"?>' if serialize is encode_xml else ""
    body = (declaration + serialize(BODY).decode()).encode(encoding)
    assert parse_rows(body) == parse_rows(encode_json(BODY))


@pytest.mark.parametrize("create_response", [make_meeting_response, make_speech_response])
def test_parse_response_reads_arrays_and_lines_of_records_or_pages(create_response):
    pages = [create_response(make_meeting(["一。", "二。"], meeting_id)) for meeting_id in "ab"]
    expected = [row for page in pages for row in parse_rows(encode_json(page))]
    records = [r for page in pages for r in page.get("meetingRecord") or page["speechRecord"]]
    for items in (pages, records):
        assert parse_rows(encode_json(items)) == expected
        assert parse_rows(b"\r\n".join(map(encode_json, items)) + b"\r\n\r\n") == expected


def test_parse_response_keeps_latest_whole_version_of_meeting():
    first = make_meeting(["出席", "取消。", "二。"], first_order=0)
    corrected = make_meeting(["出席", "二。"], first_order=0)
    first["speechRecord"][0]["updateTime"] = "2023-03-10 10:00:00"
    corrected["speechRecord"][0]["updateTime"] = "2023-06-10 10:00:00"
    assert parse_rows(encode_json([corrected, first])) == parse_rows(encode_json(corrected))


def test_parse_response_keeps_tail_of_split_or_truncated_meeting():
    texts = ["出席", "一。", "二。", "三。"]
    head = make_meeting(texts[:2], first_order=0)
    for speech in head["speechRecord"]:
        speech["updateTime"] = "2023-06-10 10:00:00"
    for first_order in (0, 2):
        tail = make_meeting(texts[first_order:], first_order=first_order)
        for speech in tail["speechRecord"]:
            speech["updateTime"] = "2023-03-10 10:00:00"
        meetings = parse_response(encode_json([head, tail])).meetingRecord
        assert {s.speechOrder for meeting in meetings for s in meeting.speechRecord} == {0, 1, 2, 3}


@given(st.sampled_from([encode_json(BODY), encode_xml(BODY)]), st.data())
def test_parse_response_rejects_truncated_body(body, data):
    with pytest.raises(MalformedResponseError):
        parse_response(body[: data.draw(st.integers(0, len(body) - 1))])


@pytest.mark.parametrize(
    "body",
    [
        '{"message":"(19011)誤り","details":["(0) (19005)範囲"],"numberOfRecords":0}',
        "<data><diagnostics><diagnostic><message>(19011)誤り</message>"
        "<details>(19005)範囲</details></diagnostic></diagnostics></data>",
    ],
)
def test_parse_response_raises_api_error(body):
    with pytest.raises(ApiError, match=r"19011.*19005"):
        parse_response(body.encode())


@pytest.mark.parametrize(
    "body", [b'{"numberOfRecords":0}', b"<data><numberOfRecords>0</numberOfRecords></data>"]
)
def test_parse_response_accepts_zero_records(body):
    assert parse_rows(body) == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{}", "no meetingRecord"),
        (b'{"numberOfRecords":3}', "no meetingRecord"),
        (b"<html><body>Bad gateway</body></html>", "no meetingRecord"),
        (
            encode_json(make_meeting_response(make_meeting(["a"], date="2023-02-30"))),
            r"meetingRecord\[0\].*\$\.date",
        ),
        (encode_json(BODY).replace("質".encode(), b"\x81 "), "UTF-8"),
        (b'<!DOCTYPE d [<!ENTITY a "aaaa">]><data>&a;</data>', "entities"),
        (b'{"meetingRecord":[{"nameOfMeeting":"a","date":"2018-03-06"}]}', "old API.*2018-03-06"),
        (encode_json([BODY, "note"]), "item 2"),
        (b"<a>" * 40 + b"</a>" * 40, "nested"),
        (b'{"a":' + b"[" * 10**6 + b"]" * 10**6 + b"}", "nested"),
    ],
    ids=range(10),
)
def test_parse_response_names_cause_of_malformed_body(body, cause):
    with pytest.raises(MalformedResponseError, match=cause):
        parse_response(body)


def test_read_body_rejects_file_over_decompressed_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(parser, "MAX_FILE_BYTES", 1000)
    (tmp_path / "big.json.gz").write_bytes(gzip.compress(b" " * 1001))
    with pytest.raises(MalformedResponseError, match="limit"):
        parser.read_body(tmp_path / "big.json.gz")


@pytest.mark.parametrize("serialize", [encode_json, encode_xml])
@pytest.mark.parametrize("create_response", [make_meeting_response, make_speech_response])
@pytest.mark.parametrize("kind", ["目次", "索引", "附録", "追録"])
def test_parse_response_validates_only_minutes(serialize, create_response, kind):
    document = create_response(make_meeting(["質問します。"]))
    expected = parse_rows(serialize(document))
    records = document.get("meetingRecord") or document["speechRecord"]
    minutes = records[0]
    for overrides in [{}, {"date": "不明"}, *({field: None} for field in minutes)]:
        other = minutes | overrides | {"imageKind": kind}
        records[:] = [other, minutes]
        assert parse_rows(serialize(document)) == expected != []
        records[:] = [other]
        assert parse_rows(serialize(document)) == []
    records.append(minutes | {"session": None})
    with pytest.raises(parser.InvalidRecordError, match=r"Record\[1\] .*121104006X.*session"):
        parse_response(serialize(document))
