"""Small API responses with fictional speakers, in each shape and format."""

import json
from xml.sax.saxutils import escape


def make_meeting(texts, meeting_id="121104006X00120230301", first_order=1, **fields):
    speeches = [
        {
            "speechID": f"{meeting_id}_{order:03}",
            "speechOrder": order,
            "speaker": "森野青葉",
            "speakerGroup": "公明党",
            "speakerPosition": None,
            "speech": f"○森野委員　{text}",
        }
        for order, text in enumerate(texts, start=first_order)
    ]
    metadata = {
        "issueID": meeting_id,
        "imageKind": "会議録",
        "session": 211,
        "nameOfHouse": "衆議院",
        "nameOfMeeting": "環境委員会",
        "date": "2023-03-01",
        "closing": None,
    }
    return metadata | fields | {"speechRecord": speeches}


def make_meeting_response(*meetings):
    return {"numberOfRecords": len(meetings), "meetingRecord": list(meetings)}


def make_speech_response(record):
    metadata = {key: value for key, value in record.items() if key != "speechRecord"}
    hits = [metadata | speech for speech in record["speechRecord"]]
    return {"numberOfRecords": len(hits), "speechRecord": hits}


def encode_json(response):
    return json.dumps(response, ensure_ascii=False).encode()


def encode_xml(response):
    kind = "meetingRecord" if "meetingRecord" in response else "speechRecord"
    records = "".join(
        f"<record><recordData>{_render_element(kind, record)}</recordData></record>"
        for record in response[kind]
    )
    count = _render_element("numberOfRecords", response["numberOfRecords"])
    return f"<data>{count}<records>{records}</records></data>".encode()


def _render_element(name, value):
    if isinstance(value, list):
        return "".join(_render_element(name, item) for item in value)
    if isinstance(value, dict):
        return f"<{name}>{''.join(_render_element(*field) for field in value.items())}</{name}>"
    return f"<{name}>{'' if value is None else escape(str(value))}</{name}>"
