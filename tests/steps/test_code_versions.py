import json

from tests.steps.code_versions import RECORD, describe_steps, hash_source


def test_recorded_code_versions_match_the_code():
    assert describe_steps() == json.loads(RECORD.read_text(encoding="utf-8")), (
        "A step's code has changed. Increment its code_version if its outputs can differ, "
        "then run `python -m tests.steps.code_versions`."
    )


def test_source_digest_ignores_only_comments_and_docstrings():
    original = hash_source('def f():\n    """Old."""\n    return 1')
    assert hash_source('# Note.\ndef f():\n    """New."""\n    return 1  # why') == original
    assert hash_source('def f():\n    """Old."""\n    return 2') != original
