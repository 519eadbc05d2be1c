"""Finding named fields in a document: code shortlists, the model chooses, code checks."""
