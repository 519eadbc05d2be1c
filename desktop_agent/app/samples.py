"""A folder of made-up files, on which a first chore can harm nothing."""

from itertools import count
from pathlib import Path

FOLDER = "Practice"
_TEXTS = {
    "shopping list.txt": "Bread\nApples\nCoffee\n",
    "meeting notes.txt": "The next meeting is on Thursday at 10, in the small room.\n",
    "packing list.txt": "Passport\nCharger\nRaincoat\n",
    "expenses.csv": "Item,Category,Amount\nTrain,Travel,42\nLunch,Food,13\nHotel,Travel,120\nDinner,Food,25\n",
}
_PICTURES = {"beach.jpg": "#4aa3df", "garden.jpg": "#58b368", "invoice.pdf": "#ffffff", "ticket.pdf": "#fdf3dd"}


def make_samples(within: Path) -> Path:
    """The folder is always a new one, so that a chore in it meets nothing of the user's."""
    from PIL import Image, ImageDraw

    taken = {each.name.casefold() for each in within.iterdir()}
    names = (FOLDER if number == 1 else f"{FOLDER}{number}" for number in count(1))
    (folder := within / next(name for name in names if name.casefold() not in taken)).mkdir()
    for name, text in _TEXTS.items():
        (folder / name).write_text(text, "utf-8")
    for name, colour in _PICTURES.items():
        picture = Image.new("RGB", (480, 320), colour)
        ImageDraw.Draw(picture).text((40, 40), f"A sample: {name}", "black", font_size=28)
        picture.save(folder / name)
    return folder
