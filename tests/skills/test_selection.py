import pytest


@pytest.fixture
def downloads(home):
    home.add("Downloads/lease.pdf", "Downloads/lease_signed.pdf", "Downloads/unsigned form.pdf", days=40)
    home.add("Downloads/Invoice-7.PDF", days=8)
    home.add("Downloads/cat.jpg", days=0.1, content=bytes(6_000_000))
    home.add("Downloads/Screenshot 1.png", days=3)
    home.add("Downloads/Old/deep.pdf", "Downloads/.hidden.pdf", days=400)


@pytest.mark.parametrize(
    ("selection", "expected"),
    [
        ('kind="photos"', ["Screenshot 1.png", "cat.jpg"]),
        ('kind="screenshots"', ["Screenshot 1.png"]),
        ('kind="pdf", but="signed"', ["Invoice-7.PDF", "lease.pdf", "unsigned form.pdf"]),
        ('match="invoices"', ["Invoice-7.PDF"]),
        ('match="lease*.pdf"', ["lease.pdf", "lease_signed.pdf"]),
        ('name="lease.pdf"', ["lease.pdf"]),
        ('name="lease dot pdf"', ["lease.pdf"]),
        ('older="two weeks", starts="lea"', ["lease.pdf", "lease_signed.pdf"]),
        ('older="a year", subfolders=true', ["deep.pdf"]),
        ('during="last week"', ["Invoice-7.PDF", "Screenshot 1.png"]),
        ('during="今天"', ["cat.jpg"]),
        ('larger="5 MB"', ["cat.jpg"]),
        ('kind="pdf", newest=1', ["Invoice-7.PDF"]),
        ('but_kind="pdf", but_newest=1', ["Screenshot 1.png"]),
        ('kind="folders"', ["Old"]),
        ('kind="jpgs"', ["cat.jpg"]),
        ('match="lease pdfs"', ["lease.pdf", "lease_signed.pdf"]),
        ('name="cat picture"', ["cat.jpg"]),
        ('kind="invoice"', ["Invoice-7.PDF"]),
        ('name="Old\'s deep.pdf"', ["deep.pdf"]),
    ],
)
def test_a_selection_takes_what_it_says(do, home, downloads, selection, expected):
    run = do(f'copy(folder="Downloads", {selection}, to="Music")')
    assert run.status == "done", run.answer
    assert sorted(path.name for path in (home / "Music").iterdir()) == expected


@pytest.mark.parametrize("words", ["Downlods", "downloads", "my downloads", "下载", "~/Downloads", "Downloads folder"])
def test_a_near_miss_of_a_folder_is_mended(do, downloads, words):
    assert do(f'count(folder="{words}")').answer.startswith("6 files in Downloads")


def test_an_unknown_name_is_asked_about_with_suggestions(do, downloads):
    run = do('trash(folder="Downloads", name="leese.pdf")')
    assert run.status == "question"
    assert "Did you mean Downloads/lease.pdf" in run.answer


def test_a_name_in_two_places_is_a_question(do, home):
    home.add("Desktop/cv.pdf", "Documents/cv.pdf")
    run = do('trash(name="cv.pdf")')
    assert run.status == "question"
    assert home.files() == ["Desktop/cv.pdf", "Documents/cv.pdf"]


def test_an_exception_that_fits_nothing_stops_the_change(do, home, downloads):
    before = home.files()
    assert do('trash(folder="Downloads", but="passport")').status == "question"
    assert home.files() == before


def test_a_folder_that_holds_an_excepted_file_is_spared(do, home, downloads):
    do('trash(folder="Downloads", kind="everything", but="deep.pdf")')
    assert home.files() == ["Downloads/.hidden.pdf", "Downloads/Old/deep.pdf"]


def test_the_preview_says_which_date_it_went_by(do, downloads):
    run = do('trash(folder="Downloads", older="30 days")', yes=False)
    assert "last changed before 2026-05-18 12:00" in run.answer
    assert "Trash Downloads/lease.pdf" in run.answer


def test_nothing_matching_is_told_as_such(do, downloads):
    run = do('move(folder="Downloads", kind="videos", to="Videos")')
    assert (run.status, run.results[0].status) == ("done", "empty")
    assert "nothing was moved" in run.answer


@pytest.mark.parametrize(
    ("tree", "plan", "left"),
    [
        (["Trip June/a.jpg"], 'trash(folder="Trip July")', ["Trip June/a.jpg"]),
        (["Project A/a.jpg"], 'trash(folder="Project B")', ["Project A/a.jpg"]),
        (["Documents/Tax Returns/a.pdf"], 'trash(name="tax")', ["Documents/Tax Returns/a.pdf"]),
        (["Music/a.pdf", "Music/old/b.pdf"], 'trash(folder="Music", match="old/*.pdf")', ["Music/a.pdf"]),
        (["A/a.tmp", "B/b.tmp"], 'trash(match="A/*.log", match="B/*.tmp")', ["A/a.tmp", "B/b.tmp"]),
        (
            ["S/a/keep/1.log", "S/b/3.log", "S/b/keep/2.log"],
            'trash(folder="S", kind="log", but="keep", subfolders=true)',
            ["S/a/keep/1.log", "S/b/keep/2.log"],
        ),
    ],
)
def test_no_neighbour_is_trashed_in_place_of_what_was_named(do, home, tree, plan, left):
    home.add(*tree)
    do(plan)
    assert home.files() == left


def test_a_kind_that_no_file_has_is_never_read_as_a_name_to_delete(do, home):
    home.add("Music/torrent guide.txt")
    assert do('trash(folder="Music", kind="torrent")').results[0].status == "empty"


def test_two_weeks_ago_is_that_week_alone(do, home):
    for days in (1, 14, 30):
        home.add(f"Music/{days}.log", days=days)
    do('trash(folder="Music", during="2 weeks ago")')
    assert home.files() == ["Music/1.log", "Music/30.log"]


def test_a_link_has_its_targets_size_and_a_loop_does_no_harm(do, home):
    home.add("Music/song.mp3")
    (home / "Music/link.mp3").symlink_to("song.mp3")
    (home / "Videos/loop").symlink_to("loop")
    assert do('trash(folder="Music", empty=true)').results[0].status == "empty"
    assert "Music/song.mp3" in do('find(name="song.mp3")').answer
