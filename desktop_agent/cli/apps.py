"""Reads an --app option."""

from desktop_agent.cli.output import progress
from desktop_agent.desktop.apps import AppList


def app_key(words: str) -> str:
    """Not every program is in the system's app list, so an unknown name is taken as it is."""
    if not (words := words.strip().casefold()):
        return ""
    if key := AppList().key_for(words):
        return key
    progress(f'No installed app is called "{words}". This holds only for a program of exactly that name.')
    return words
