import os
import zipfile

import pytest

from desktop_agent.skills import built_in


def test_a_move_keeps_both_files_of_one_name(do, home):
    home.add("Downloads/a.txt", "Documents/a.txt")
    run = do('move(folder="Downloads", to="Documents")')
    assert home.files() == ["Documents/a (2).txt", "Documents/a.txt"]
    assert (home / "Documents/a.txt").read_text() == "Documents/a.txt"
    assert "both were kept" in run.answer


def test_one_file_can_be_copied_to_two_places(do, home):
    home.add("Downloads/a.txt")
    do('copy(name="a.txt", to="Desktop"); copy(name="a.txt", to="Music")')
    assert home.files() == ["Desktop/a.txt", "Downloads/a.txt", "Music/a.txt"]


def test_trashed_files_can_be_got_back(do, home):
    home.add("Downloads/a.txt")
    do('trash(name="a.txt")')
    assert (home / ".local/share/Trash/files/a.txt").read_text() == "Downloads/a.txt"


def test_with_no_trash_nothing_is_deleted(do, home):
    home.add("Downloads/a.txt", ".local/share/Trash")
    run = do('trash(name="a.txt")')
    assert run.status == "failed"
    assert "never delete for good" in run.answer
    assert home.files() == ["Downloads/a.txt"]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ('prefix="x_"', ["x_my img10.jpg", "x_my img2.jpg"]),
        ('suffix="-old"', ["my img10-old.jpg", "my img2-old.jpg"]),
        ('replace="spaces", by_text="underscores"', ["my_img10.jpg", "my_img2.jpg"]),
        ('replace="my"', ["img10.jpg", "img2.jpg"]),
        ('number="trip_01"', ["trip_01.jpg", "trip_02.jpg"]),
        ('extension="jpeg"', ["my img10.jpeg", "my img2.jpeg"]),
    ],
)
def test_many_files_are_renamed_by_a_rule(do, home, rule, expected):
    home.add("Pictures/my img2.jpg", "Pictures/my img10.jpg")
    do(f'rename(folder="Pictures", {rule})')
    assert sorted(path.name for path in (home / "Pictures").iterdir()) == expected


def test_renumbering_onto_its_own_names_loses_nothing(do, home):
    home.add("Pictures/p1.jpg", "Pictures/p2.jpg")
    do('rename(folder="Pictures", number="p2")')
    assert [(home / f"Pictures/p{n}.jpg").read_text() for n in (2, 3)] == ["Pictures/p1.jpg", "Pictures/p2.jpg"]


def test_a_rename_is_previewed_before_and_after_and_never_overwrites(do, home):
    home.add("Desktop/a.txt", "Desktop/b.txt")
    assert "Rename Desktop/a.txt → Desktop/c.txt" in do('rename(name="a.txt", to="c")', yes=False).answer
    assert do('rename(name="a.txt", to="b.txt")').status == "question"


def test_deleting_after_zipping_takes_the_originals(do, home):
    home.add("Documents/Logs/a.log", "Documents/Logs/b.log")
    do('zip(folder="Logs", kind="log", to="logs.zip"); trash(files=$1.input)')
    (archive,) = home.files()
    assert zipfile.ZipFile(home / archive).namelist() == ["a.log", "b.log"]


def test_later_steps_work_on_what_an_archive_held(do, home):
    with zipfile.ZipFile(home / "Downloads/kit.zip", "w") as archive:
        archive.writestr("a.txt", "A")
        archive.writestr("b.jpg", "B")
    do('unzip(name="kit.zip"); move(files=$1, kind="photos", to="Pictures"); trash(files=$1.input)')
    assert home.files() == ["Downloads/kit/a.txt", "Pictures/b.jpg"]


@pytest.mark.parametrize("member", ["../out.txt", "/tmp/out.txt", "a\\..\\..\\out.txt"])
def test_an_archive_cannot_write_outside_its_folder(do, home, member):
    with zipfile.ZipFile(home / "Downloads/kit.zip", "w") as archive:
        archive.writestr(member, "A")
    assert do('unzip(name="kit.zip")').status == "failed"
    assert home.files() == ["Downloads/kit.zip"]


def test_a_broken_archive_is_named_as_such(do, home):
    home.add("Downloads/kit.zip")
    assert "not a zip archive" in do('unzip(name="kit.zip")').answer


def test_sorting_by_type_and_by_month(do, home):
    home.add("Downloads/a.pdf", "Downloads/b.mp3", "Desktop/c.txt", days=30)
    do('sort(folder="Downloads", by="type"); sort(folder="Desktop", by="month")')
    assert home.files() == ["Desktop/2026-05/c.txt", "Downloads/Audio/b.mp3", "Downloads/Documents/a.pdf"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_text_is_read_and_added_to_as_it_was_saved(do, home, encoding, newline):
    home.add("Desktop/n.txt", content=f"Café crème à midi{newline}déjà payé".encode(encoding))
    run = do('append(file="n.txt", text="thé"); read(files=$1)')
    assert run.results[1].text == "Café crème à midi\ndéjà payé\nthé\n"
    assert (home / "Desktop/n.txt").read_bytes().decode(encoding) == newline.join(
        ["Café crème à midi", "déjà payé", "thé", ""]
    )


def test_a_listing_can_be_written_to_a_file(do, home):
    home.add("Music/a.mp3", "Music/b.mp3")
    do('find(folder="Music"); write(file="desktop/list.txt", text=$1)')
    assert (home / "Desktop/list.txt").read_text() == "a.mp3\nb.mp3\n"


def test_a_binary_file_is_not_appended_to(do, home):
    home.add("Desktop/a.dat", content=bytes(range(256)))
    assert do('append(file="a.dat", text="x")').status == "failed"
    assert (home / "Desktop/a.dat").read_bytes() == bytes(range(256))


def test_awkward_names_survive_a_run_and_its_record(do, agent, home):
    names = ["Downloads/a dash b*.txt", "Downloads/new\nline.txt", os.fsdecode(b"Downloads/caf\xe9.txt")]
    home.add(*names)
    run = do('move(folder="Downloads", to="Music"); copy(name=$1, to="Videos")')
    assert home.files() == sorted(name.replace("Downloads", to) for name in names for to in ("Music", "Videos"))
    assert agent.runs.load(run.id).results == run.results


def test_every_skill_has_a_worked_example_that_calls_it():
    for name, skill in built_in().items():
        assert any(f"{name}(" in plan for _, plan in skill.examples), name


@pytest.mark.parametrize("text", ["20°C\n", "✓ a\n✓ b\n", "→ a\n"])
def test_short_utf8_stays_utf8(do, home, text):
    home.add("Music/a.txt", content=text.encode())
    do('append(file="a.txt", text="thé")')
    assert (home / "Music/a.txt").read_text("utf-8") == f"{text}thé\n"


def test_a_whole_folder_is_zipped_with_its_hidden_files(do, home):
    home.add("Documents/P/a.txt", "Documents/P/.notes", "Documents/P/.cache/b")
    do('zip(folder="P")')
    with zipfile.ZipFile(home / "Documents/P.zip") as archive:
        assert {"a.txt", ".notes", ".cache/b"} <= set(archive.namelist())


def test_a_name_that_is_not_utf8_fails_a_zip_cleanly(do, home):
    home.add("Documents/P/caf\udce9.txt")
    run = do('zip(folder="P")')
    assert run.status == "failed"
    assert "not UTF-8" in run.answer


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_unflagged_names_in_an_archive_are_read(do, home, encoding):
    name, path = "报告".encode(encoding), home / "Music/a.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("X" * len(name) + ".txt", "text")
    path.write_bytes(path.read_bytes().replace(b"X" * len(name), name))
    do('unzip(name="a.zip")')
    assert "Music/a/报告.txt" in home.files()


@pytest.mark.parametrize(("to", "path"), [("Documents/b.pdf", "Documents/b.pdf"), ("J.Smith", "Music/J.Smith.pdf")])
def test_no_part_of_a_new_name_is_dropped(do, home, to, path):
    home.add("Music/a.pdf")
    do(f'rename(name="a.pdf", to="{to}")')
    assert home.files() == [path]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_line_ending_reads_the_same(do, home, ending):
    (home / "n.txt").write_bytes(f"milk{ending}tea{ending}".encode())
    assert do('read(name="n.txt")').answer == "n.txt:\nmilk\ntea"


@pytest.mark.parametrize("name", ["cat.jpeg", "books.xlsm", "talk.odp"])
def test_text_never_takes_the_place_of_a_picture_or_an_office_file(do, home, name):
    home.add(name)
    assert "only plain text" in do(f'write(file="{name}", text="hello")').answer
    assert (home / name).read_text() == name
