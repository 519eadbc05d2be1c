"""The methods of `System` that Windows and macOS share."""

from desktop_agent.desktop.portable.parts import InputParts


class CommonParts(InputParts):
    """`devices`, `lookout` and `grabs` are inherited."""
