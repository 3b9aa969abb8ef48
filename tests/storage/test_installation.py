import shutil

from python_assets.core import files, installation


def test_hash_installation_covers_code_and_package_data_but_not_bytecode(tmp_path, monkeypatch):
    ignore = shutil.ignore_patterns("__pycache__")
    package = shutil.copytree(installation.PACKAGE_DIRECTORY, tmp_path / "package", ignore=ignore)
    file_by_suffix = {file.suffix: file for file in files.list_files(package)}
    compute_hash = installation.hash_installation.__wrapped__
    initial_hash = compute_hash()
    monkeypatch.setattr(installation, "PACKAGE_DIRECTORY", package)
    files.write_bytes(package / "__pycache__" / "module.pyc", b"bytecode")
    files.write_bytes(package / ".DS_Store", b"Finder")
    assert compute_hash() == initial_hash

    assert {".py", ".csv", ".toml", ".js", ".jinja"} <= file_by_suffix.keys()
    hashes = {initial_hash}
    for file in file_by_suffix.values():
        file.write_bytes(file.read_bytes() + b"\n")
        hashes.add(compute_hash())
    assert len(hashes) == len(file_by_suffix) + 1
