"""No earlier verdict outlives a command that fails, and no earlier result is lost or taken for another backend's."""

import json
import signal
from pathlib import Path

import pytest

from tests.support.gate import (
    DEADLINE,
    REPORT,
    RUN,
    colour,
    cue,
    export_and_answer,
    stalled,
    statuses,
    wait_until,
    write_cases,
)
from tests.support.shorthand import BACKENDS, results_in


def status_of(cli, *words):
    try:
        return cli(*words)[0]
    except SystemExit as ending:
        return ending.code


@pytest.mark.parametrize(
    "command",
    [
        "run mine --backend nowhere.py:B",
        "run mine --backend reference --timeout soon",
        "run mine --backend reference --no-such-flag",
        "run mine",
        "run mine --backend reference -k nothing-like-it",
        "run absent --backend reference",
        "run mine --backend reference --load absent.py",
        "run mine --backend reference --baseline absent",
        "check absent",
        "check out --expect absent.toml",
        "check out --profile absent.toml",
        "check out --outputs absent",
        "check",
        "merge absent",
        "merge",
    ],
)
def test_a_failed_command_leaves_a_red_report_and_keeps_the_results(cli, command):
    export_and_answer(cli, "a")
    assert (cli("check", "out")[0], colour()) == (0, "green")
    earlier = Path(REPORT, "results.json").read_text()
    for _ in range(2):
        assert (status_of(cli, *command.split()), colour()) == (2, "red")
    assert Path(REPORT, "previous.json").read_text() == earlier
    assert cli("merge", REPORT, "--report", "merged")[0] == 2
    assert cli("diff", f"{REPORT}/previous.json", REPORT)[0] == 2


def test_help_and_other_commands_leave_the_report_alone(cli):
    export_and_answer(cli, "a")
    cli("check", "out")
    assert [status_of(cli, *words.split()) for words in ("run --help", "list --no-such-flag")] == [0, 2]
    assert (status_of(cli, "check", "--report=elsewhere"), Path("elsewhere").exists()) == (2, False)
    assert colour() == "green"


def test_a_run_that_is_killed_while_its_backend_loads_leaves_a_red_report(cli):
    export_and_answer(cli, "a")
    cli("check", "out")
    cue(loading="stalls")
    with stalled(*RUN) as process:
        process.kill()
    assert colour() == "red"
    assert (cli("check", "out")[0], colour()) == (0, "green")


def test_a_second_run_on_a_folder_is_refused_and_changes_nothing(cli):
    write_cases("a", "b")
    cue(b="stalls")
    with stalled(*RUN) as process:
        status, _, errors = cli("run", "mine", "--backend", "reference")
        assert (status, "another run is writing" in errors) == (2, True)
        assert status_of(cli, "run", "--no-such-flag") == 2
        Path("go").touch()
        assert process.wait(DEADLINE) == 0
    assert (colour(), statuses()) == ("green", {"a": "pass", "b": "pass"})


def test_an_interrupted_run_counts_its_failures_and_resumes_against_its_own_baseline(cli):
    write_cases("a", "b", "c", "d")
    assert cli(*RUN)[0] == 0
    cue(a="declines", b=1, c="stalls")
    with stalled(*RUN, "--baseline", REPORT) as process:
        wait_until(lambda: Path(REPORT, "progress.jsonl").read_text().count("\n") == 2)
        process.send_signal(signal.SIGTERM)
        verdict = process.communicate(timeout=DEADLINE)[0].splitlines()[-2]
    assert "1 fail; 2 regressed since the baseline; the run was interrupted with 2 cases left" in verdict
    assert "Not checked: 1 unsupported, 2 not run" in verdict
    assert cli(*RUN, "--resume", "-k", "nothing-like-it")[0] == 2
    cue()
    status, output, _ = cli(*RUN, "--resume", "--baseline", REPORT)
    assert (status, statuses()) == (1, {"a": "unsupported", "b": "fail", "c": "pass", "d": "pass"})
    assert "2 regressed since the baseline" in output
    assert "Resumed: 2 results kept" in output


def test_the_reports_own_folder_is_a_baseline_even_after_a_failed_command(cli):
    export_and_answer(cli, "a", "b")
    assert cli("check", "out", "--baseline", REPORT)[0] == 2
    cli("check", "out")
    assert cli("check", "out", "--baseline", f"{REPORT}/results.json")[0] == 0
    cli("check", "absent")
    Path("out/00002/unsupported.txt").write_text("not any more")
    assert (cli("check", "out", "--baseline", REPORT)[0], colour()) == (1, "red")


@pytest.mark.parametrize("edited", ["mine.py", "calls.py", "mine/a.hlo"])
def test_resume_refuses_results_from_before_an_edit(cli, edited):
    Path("mine.py").write_text(BACKENDS.read_text())
    Path("calls.py").write_text("")
    words = ["run", write_cases("a"), "--backend", "mine.py:Plain", "--load", "calls.py", "--resume"]
    assert cli(*words)[0] == 0
    earlier = results_in()
    original = Path(edited).read_text()
    Path(edited).write_text(original + "\n\n")
    status, _, errors = cli(*words)
    assert (status, "cannot resume" in errors, colour()) == (2, True, "red")
    Path(edited).write_text(original)
    assert (cli(*words)[0], results_in()) == (0, earlier)


def test_a_refused_merge_spares_the_shard_in_its_folder(cli):
    for number in (1, 2):
        export_and_answer(cli, "a", "b", flags=["--shard", f"{number}/2"], output=f"out{number}")
        cli("check", f"out{number}", "--report", f"s{number}")
    assert cli("merge", "s1", "--report", "s1")[0] == 2
    assert cli("merge", "s1", "s2", "--report", "s1")[0] == 0
    assert json.loads(Path("s1/results.json").read_text())["shards"] == 1


def test_running_out_of_memory_is_one_line(cli, monkeypatch):
    def allocate(*_):
        raise MemoryError("Unable to allocate 2 GiB")

    monkeypatch.setattr("conformance.cli.list_cases.execute", allocate)
    status, _, errors = cli("list")
    assert (status, len(errors.splitlines())) == (2, 1)
    assert "out of memory (Unable to allocate 2 GiB)" in errors
