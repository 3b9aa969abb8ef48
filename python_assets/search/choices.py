"""The valid values of search options. The CLI imports them before it loads DuckDB."""

from typing import Literal

House = Literal["lower", "upper", "joint"]
Role = Literal["member", "chair", "sponsor", "minister", "official", "witness", "staff", "unknown"]
Group = Literal["year", "party", "house", "role", "member"]
