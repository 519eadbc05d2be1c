"""What a step found or made: tables, charts, quotes and files."""
