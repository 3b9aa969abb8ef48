import dagster as dg

from dagster_project.resources import HomeResource
from python_assets.report.update import get_index_path, update_report


@dg.asset(deps=["warehouse"], group_name="published", kinds={"html"})
def report(home: HomeResource) -> dg.MaterializeResult:
    """A static site of the coverage, both papers' results, each topic and each member."""
    was_written = update_report(home.get_home())
    page = dg.MetadataValue.path(get_index_path(home.get_home()))
    return dg.MaterializeResult(metadata={"path": page, "written": was_written})
