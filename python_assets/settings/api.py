"""The [api] section: the minutes service's URL, rate limits and update schedule."""

from pydantic import Field

from python_assets.settings.base import SettingsSection

DIET_API_URL = "https://kokkai.ndl.go.jp/api"
PUBLISHERS_URL = "https://raw.githubusercontent.com"
# Also the default of format-1 homes, which stay subscribed to them.
PAPER_DEBATE_SEARCHES = ("代表 賛成", "代表 反対")


class ApiSettings(SettingsSection):
    url: str = Field(default=DIET_API_URL, description="Base URL of the minutes service.")
    contact: str = Field(
        default="", pattern=r"^[ -~]*$", description="Your e-mail address, sent in the User-Agent."
    )
    pause_seconds: float = Field(
        default=3.0,
        ge=0,
        le=3600,
        description="Wait after each response. Under 3 only for loopback.",
    )
    attempts: int = Field(
        default=10, ge=1, description="Attempts for one request, and for one window."
    )
    timeout_seconds: float = Field(default=180, gt=0, description="Time allowed for one response.")
    max_response_mb: int = Field(default=64, ge=1, description="Largest response on the wire.")
    max_decompressed_mb: int = Field(
        default=128, ge=1, description="Largest response after decompression."
    )
    reread_days: int = Field(
        default=180, ge=0, description="Updates re-read minutes until this old."
    )
    rotation_requests: int = Field(
        default=30, ge=0, description="Requests that each update spends on older minutes, roughly."
    )
    schedule: str = Field(
        default="30 4 * * *", description="When `kokkai ui` updates (cron, Japan time)."
    )
    debate_searches: list[str] = Field(
        default=["代表 賛成 討論", "代表 反対 討論"],
        description="Searches that find training debates. Words in one search must all occur. "
        "If `sentiment.method` is `paper`, the default omits 討論.",
    )
    reference_url: str = Field(default=PUBLISHERS_URL, description="Host of the reference files.")
