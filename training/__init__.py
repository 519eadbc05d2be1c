"""Makes the training data and the adapters."""
