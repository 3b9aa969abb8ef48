import dagster as dg

from dagster_project.assets.downloads import searches, sessions, updates
from dagster_project.resources import HomeResource
from python_assets.core.errors import UserError
from python_assets.ingestion.api.lost_batches import verify_archive


@dg.asset(
    key_prefix="raw", deps=[sessions, searches, updates], group_name="minutes", kinds={"parquet"}
)
def minutes(home: HomeResource) -> dg.MaterializeResult:
    """Every API response in the home, fetched or imported, as Parquet."""
    archive = verify_archive(home.get_home())
    if not archive.raw_files:
        raise UserError(
            "This home has no minutes yet. Download a session with `kokkai fetch --sessions "
            "217`, or load saved responses with `kokkai import PATH`. If downloaded files were "
            "lost, `kokkai update` fetches them again."
        )
    return dg.MaterializeResult(metadata={"responses": len(archive.raw_files)})
