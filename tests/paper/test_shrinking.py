import io

import pytest
from PIL import Image

from tests.documents.making import pdf, saved
from tests.paper.making import CORNERS, corners, drawn, grainy, mended, photo, quartered, scan, texts

GRAIN = grainy()


def test_a_photo_gets_under_its_limit_upright_and_without_its_place(do, home):
    home.add("Pictures/pass.jpg", content=photo(GRAIN, 6))
    run = do('shrink(name="pass.jpg", under="40 kB")')
    made = Image.open(path := home / "Pictures/pass small.jpg")
    assert 20_000 < path.stat().st_size < 40_000
    assert made.height > made.width
    assert not made.getexif()
    assert "no longer says where it was taken" in run.answer


@pytest.mark.parametrize(
    ("under", "size"),
    [
        ("200 pixels wide", (200, 400)),
        ("两百像素宽", (200, 400)),
        ("200px high", (100, 200)),
        ("200 pixels", (100, 200)),
        ("64x64", (32, 64)),
        ("100 x 100 px and 5 kB", (50, 100)),
    ],
)
def test_a_picture_fits_the_pixels_and_keeps_its_shape(do, home, under, size):
    home.add("Pictures/a.png", content=saved(quartered((300, 600)), "PNG"))
    do(f'shrink(name="a.png", under="{under}")')
    assert Image.open(home / "Pictures/a small.png").size == size


def test_a_png_keeps_its_transparency_unless_it_is_to_be_a_jpeg(do, home):
    (image := grainy((400, 300))).putalpha(128)
    home.add("Pictures/a.png", content=saved(image, "PNG"))
    do('shrink(name="a.png", under="60 kB"); shrink(name="a.png", under="60 kB", to="b.jpg")')
    assert Image.open(home / "Pictures/a small.png").has_transparency_data
    assert (home / "Pictures/a small.png").stat().st_size < 60_000
    assert Image.open(home / "Pictures/b.jpg").format == "JPEG"


@pytest.mark.parametrize("under", ["", ', under="half a meg"', ', under="900 px"'])
def test_a_small_file_is_said_to_be_so_and_is_never_trashed_as_an_original(do, home, under):
    home.add("Pictures/a.jpg", content=photo(quartered()))
    run = do(f'shrink(name="a.jpg"{under}); trash(files=$1.input)')
    assert "already small enough" in run.answer
    assert home.files() == ["Pictures/a.jpg"]


def test_a_small_file_still_gets_to_where_the_others_go(do, home):
    home.add("Shop/a.jpg", content=photo(quartered()))
    home.add("Shop/b.jpg", content=photo(GRAIN))
    do('shrink(folder="Shop", to="Desktop")')
    assert home.files()[:2] == ["Desktop/a.jpg", "Desktop/b small.jpg"]


@pytest.mark.parametrize("mode", ["RGB", "CMYK"])
def test_a_pdfs_text_stays_text_while_its_pictures_get_smaller(do, home, mode):
    home.add("Documents/a.pdf", content=scan(GRAIN.convert(mode)))
    do('shrink(name="a.pdf", under="300 kB")')
    assert (made := home / "Documents/a small.pdf").stat().st_size < 300_000
    assert texts(made) == ["typed"]
    assert corners(drawn(made)) == CORNERS


def test_pages_become_pictures_only_as_a_last_resort_and_the_original_stays(do, home):
    noise = grainy((200, 200)).tobytes().hex()
    home.add("Documents/a.pdf", content=mended(pdf(f"0 0 99 99 re f\n%{noise}")))
    run = do('shrink(name="a.pdf", under="50 kB"); trash(files=$1.input)')
    assert "its pages became pictures" in run.answer
    assert home.files() == ["Documents/a small.pdf", "Documents/a.pdf"]
    assert (home / "Documents/a small.pdf").stat().st_size < 50_000


def test_a_limit_out_of_reach_is_a_failure_that_says_how_near_it_came(do, home):
    home.add("Documents/a.pdf", content=scan(grainy((300, 400))))
    run = do('shrink(name="a.pdf", under="200 bytes"); trash(files=$1.input)')
    assert run.status == "failed"
    assert "could not get a.pdf under 200 bytes. The nearest is" in run.answer
    assert texts(home / "Documents/a small.pdf") == texts(home / "Documents/a.pdf")


def test_a_file_that_gets_no_smaller_leaves_no_copy(do, home):
    home.add("Documents/a.pdf", content=pdf(""))
    assert "gets no smaller" in do('shrink(name="a.pdf", under="100 bytes")').answer
    assert home.files() == ["Documents/a.pdf"]


@pytest.mark.parametrize("under", ["500", "tiny", "0 kB", "50%"])
def test_a_limit_with_no_unit_is_asked_about(do, home, under):
    home.add("Pictures/a.jpg", content=photo(quartered()))
    assert do(f'shrink(name="a.jpg", under="{under}")').status == "question"


def test_an_animation_is_not_cut_down_to_its_first_frame(do, home):
    quartered().save(film := io.BytesIO(), "GIF", save_all=True, append_images=[quartered().rotate(180)])
    home.add("Pictures/a.gif", content=film.getvalue())
    assert "is an animation" in do('shrink(name="a.gif", under="1 kB")').answer
