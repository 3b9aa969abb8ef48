import subprocess
import sys

from tests.cli import ROOT


def test_cli_imports_no_data_library_at_startup():
    script = "import sys, dagster_project.cli.main; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert {"dagster", "numpy", "pandas", "pyarrow", "torch"} & set(modules) == set()
