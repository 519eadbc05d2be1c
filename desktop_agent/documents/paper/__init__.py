"""Makes PDFs and pictures out of others. `bench` is the way in; the libraries load only in `worker`."""
