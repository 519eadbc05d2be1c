"""Does chores on your desktop from plain words. The public surface is the command line: see docs/commands.md."""
