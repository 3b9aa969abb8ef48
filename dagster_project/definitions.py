import dagster as dg

from dagster_project import assets, automation, jobs
from dagster_project.resources import HomeResource

defs = dg.Definitions(
    assets=dg.load_assets_from_package_module(assets),
    jobs=[jobs.build, jobs.build_warehouse, jobs.update, *jobs.downloads],
    sensors=[automation.new_minutes],
    schedules=[automation.update_schedule],
    resources={"home": HomeResource()},
    # One process holds the home's lock for the whole run.
    executor=dg.in_process_executor,
)
