"""Skills as people write them by hand, on files."""

import pytest

from desktop_agent.core.action import Grant
from desktop_agent.skills.saved.library import Broken
from tests.safety.screens import element


def test_parameters_dates_and_results_fill_the_steps(write, run, home):
    home.add("Downloads/a.log", "Downloads/b.txt")
    write("""
        params: {what: {type: text, default: log}, most: {type: number, default: 5}}
        steps:
          - find: {folder: Downloads, kind: "{what}", newest: "{most}"}
            id: found
          - zip: {files: "{found}", to: "Documents/{what} {today:%d.%m.%Y} {last_month}.zip"}
            id: packed
          - trash: {files: "{packed.input}"}
    """)
    assert (run().status, run().model_calls) == ("done", 0)
    assert home.files() == ["Documents/log 17.06.2026 2026-05.zip", "Downloads/b.txt"]


def test_values_stay_as_they_were_written_and_are_never_read_as_placeholders(write, run, home):
    write("""
        params: {a: {default: 007}, b: {default: no}, c: {}}
        steps:
          - write: {file: out.txt, text: [{a}, "{b} {{c}}", "{c}"]}
    """)
    assert run().status == "question"
    run(c="{today} $1")
    assert (home / "out.txt").read_text() == "007\nno {c}\n{today} $1\n"


def test_for_each_if_and_calls_to_other_skills(write, run, home):
    home.add("Downloads/a.txt", "Downloads/b.txt")
    write("params: {line: {}}\nsteps: [append: {file: log.txt, text: '{line}'}]", "note")
    write("""
        params: {loud: {type: flag, default: no}, more: {type: list, default: [x, y]}}
        steps:
          - {find: {folder: Downloads}, id: files}
          - {find: {folder: Music}, id: songs}
          - for_each: "{files}"
            steps:
              - note: {line: "{item.stem}"}
              - {note: {line: "{item.name}!"}, if: "{loud}"}
          - {note: {line: "{item}"}, for_each: "{more}", if: {not: {equals: ["{item}", y]}}}
          - {note: {line: music}, if: "{songs}"}
    """)
    assert run().status == "done"
    run(loud="yes", more="z")
    assert (home / "log.txt").read_text().split() == ["a", "b", "x", "a", "a.txt!", "b", "b.txt!", "z"]


def test_an_unmet_expectation_leads_to_the_fallback_and_never_to_the_model(write, run, home):
    home.add("a.txt")
    write(
        "steps: [{read: {name: a.txt}, expect: Total, fallback: {make_folder: Missing}}, "
        "{read: {name: a.txt}, expect: x1}]"
    )
    ended = run()
    assert (ended.status, ended.model_calls, (home / "Missing").is_dir()) == ("failed", 0, True)


@pytest.mark.parametrize(
    ("body", "line", "said"),
    [
        ("steps:\n  - move: {folder: A, too: B}", 3, "Did you mean to?"),
        ("steps:\n  - find: A\n  - mvoe: {folder: A}", 4, "Did you mean move?"),
        ("steps:\n  - move: {folder: A}", 3, "needs to"),
        ("steps:\n  - wait: 1s\n```", 4, "pasted"),
        ("description:\u00a0Waits\nsteps: [wait: 1s]", 2, "no-break"),
        ("params: {guest: {}}\nsteps:\n  - type: '{gest}'", 4, "Did you mean guest?"),
        ("params:\n  n: {type: number, default: many}\nsteps: [wait: 1s]", 3, "a number"),
        ("params:\n  n: {type: colour}\nsteps: [wait: 1s]", 3, "no type"),
        ("steps:\n  - find: {folder: A\n  - find: B", 4, "from line 3"),
        ("steps:\n\t- find: A", 3, "with a tab"),
        ("steps:\n  - find: {name: *.txt}", 3, ""),
        ("steps:\n  - find: A\n    trash: B", 3, "one call"),
        ("steps:\n  - {find: A, id: x}\n  - type: 'all {x}'", 4, "the whole of"),
        ("steps:\n  - sort: {folder: A, by: colour}", 3, "one of type"),
        ("steps:\n  - fill: {target: Name}", 3, "needs text"),
        ("steps:\n  - chore", 3, "call itself"),
        ("steps:\n  - click: {target: {name: A, role: []}}", 3, "one value"),
        ("steps:\n  - fill", 3, "not a whole step"),
        ("steps: []", 2, "a list"),
    ],
)
def test_a_mistake_is_reported_with_its_line(write, agent, body, line, said):
    write(body)
    with pytest.raises(Broken) as caught:
        agent.library.skill(agent.library.load("chore"))
    assert f"chore.yaml, line {line}:" in str(caught.value)
    assert said in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(write, run, home, encoding):
    write("steps: [wait: 1s]").write_bytes("version: 1\r\nsteps:\r\n  - make_folder: Grüße\r\n".encode(encoding))
    assert (run().status, (home / "Grüße").is_dir()) == ("done", True)


def test_a_skill_of_a_later_format_asks_for_an_upgrade(write, run):
    write("").write_text("version: 2\nwhatever: 1")
    with pytest.raises(Broken, match="newer"):
        run()


def test_a_saved_skill_has_only_its_own_grants_until_it_or_what_it_calls_changes(write, run, agent, home):
    inner = write("steps: [make_folder: Music/A]", "inner")
    write("steps: [inner]")
    agent.grants.put(Grant("allow", "make_folder"))
    agent.grants.put(Grant("allow", "inner", definition=agent.library.skill(agent.library.load("inner")).definition))
    assert agent.answer(run(yes=False).id, True, lasting="always").status == "done"
    (home / "Music/A").rmdir()
    assert run(yes=False).status == "done"
    (home / "Music/A").rmdir()
    inner.write_text(inner.read_text() + "\n# edited")
    assert run(yes=False).status == "waiting"
    agent.grants.put(Grant("deny", "make_folder"))
    assert run().status == "denied"


def test_a_files_name_cannot_name_a_secret(write, run, home, screens):
    home.add("Downloads/{secret:bank}")
    write("steps: [{find: {folder: Downloads}, id: x}, {type: '{item.name}', for_each: '{x}'}]")
    assert (run().status, screens.sent) == ("question", [])


def test_saved_keys_and_reads_pass_the_same_guards(write, run, screens):
    screens.elements = [element("field", "Total", value="14"), element("button", "Pay", "focused")]
    write("steps: [{read_field: Total, id: x}, {type: '{x}'}, press: tab, press: enter]")
    assert (run().status, screens.sent) == ("denied", ["Total", "14", "tab"])
    write("steps: [press: alt+f2]")
    assert run().status == "denied"


def test_a_file_whose_ending_is_in_capitals_is_a_skill_too(agent):
    agent.library.own.mkdir(exist_ok=True)
    (agent.library.own / "pause.YAML").write_text("version: 1\nsteps: [wait: 1s]")
    assert agent.library.load("pause").steps[0].call == "wait"
