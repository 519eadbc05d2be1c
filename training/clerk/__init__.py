"""What the clerk learns: queries over tables, and the fields of documents."""
