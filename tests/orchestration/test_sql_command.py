from tests.cli import query_warehouse, run_kokkai


def test_sql_prints_json_csv_and_table(scored_home):
    query = "select '=1+1' as t, -2 as n, 1.5 as d, date '2020-01-02' as on_day, 'nan'::double as x"
    assert query_warehouse(scored_home.root, query) == [
        {"t": "=1+1", "n": -2, "d": 1.5, "on_day": "2020-01-02", "x": None}
    ]
    assert query_warehouse(scored_home.root, "from speeches limit 0") == []
    output = run_kokkai(scored_home.root, "sql", query, "--format", "csv").stdout
    assert output == "t,n,d,on_day,x\n'=1+1,-2,1.5,2020-01-02,nan\n"
    assert "speech_order" in run_kokkai(scored_home.root, "sql", "describe speeches").stdout


def test_sql_rejects_invalid_and_writing_statements(scored_home, home, tmp_path):
    assert "speeches" in run_kokkai(scored_home.root, "sql", "from speches", ok=False).stderr
    for query in ("drop table speeches", f"copy meetings to '{tmp_path}/out.csv'", ""):
        assert "read-only" in run_kokkai(scored_home.root, "sql", query, ok=False).stderr
    assert not (tmp_path / "out.csv").exists()
    assert "kokkai run" in run_kokkai(home.root, "sql", "select 1", ok=False).stderr


def test_sql_accepts_pivot_except_inside_copy(scored_home, tmp_path):
    pivot = "pivot (select house from meetings) on house"
    assert set(query_warehouse(scored_home.root, f"{pivot};")[0]) == {"lower", "upper"}
    run_kokkai(scored_home.root, "sql", f"copy ({pivot}) to '{tmp_path}/out.csv'", ok=False)
    assert not (tmp_path / "out.csv").exists()
