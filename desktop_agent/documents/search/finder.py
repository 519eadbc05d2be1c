"""From a question to its evidence."""


class Finder:
    pass
