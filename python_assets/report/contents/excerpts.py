"""Short excerpts of speech text, whose copyright belongs to the speakers."""

HEAD_LENGTH, TAIL_LENGTH = 40, 80


def build_excerpt_sql(column: str) -> str:
    """SQL that elides the middle of a long sentence: Japanese puts the verb and negation last."""
    return f"""
        case when length({column}) <= {HEAD_LENGTH + TAIL_LENGTH} then {column}
        else left({column}, {HEAD_LENGTH - 5}) || '〔…〕' || right({column}, {TAIL_LENGTH}) end
    """
