"""The widgets that every page is made of. None of them reads its text as HTML."""
