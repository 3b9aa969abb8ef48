"""The job definitions, which the UI and the CLI share."""

import dagster as dg

LOCAL_ASSETS = dg.AssetSelection.all() - dg.AssetSelection.key_prefixes("download")

build = dg.define_asset_job(
    "build",
    LOCAL_ASSETS,
    description="Everything but the downloads: models, scores, analyses, publishing, the report.",
)

build_warehouse = dg.define_asset_job(
    "build_warehouse",
    (LOCAL_ASSETS - dg.AssetSelection.key_prefixes("computed") - dg.AssetSelection.assets("report"))
    # The panel's `is_in_analysis_sample` follows the settings even with no analysis.
    | dg.AssetSelection.assets(["computed", "included_speech_types"]),
    description="Tables only, with no training, inference or analyses. Stored scores are kept.",
)

update = dg.define_asset_job(
    "update",
    LOCAL_ASSETS | dg.AssetSelection.assets(["download", "updates"]),
    description="Fetch what is new or corrected, then build. The sensor and the schedule run this.",
)

downloads = [
    dg.define_asset_job(
        f"download_{name}",
        dg.AssetSelection.assets(["download", name]),
        description=f"Download {subject}. Run `build` afterwards.",
    )
    for name, subject in {
        "sessions": "the meetings of some sessions",
        "searches": "the speeches that a search finds",
        "reference_files": "the election, roster, bill and label files",
        "updates": "what is new or corrected",
    }.items()
]
