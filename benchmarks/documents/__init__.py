"""Questions about tables, fields out of invoices, and answers from a folder of documents."""
