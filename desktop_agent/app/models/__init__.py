"""What every face does with language models: listing, fetching, scoring, and using a server for them."""
