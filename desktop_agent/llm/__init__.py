"""Language models: getting them and running them."""
