"""What is particular to Windows. `traits` and `entries` make no system call, so they are tested everywhere."""
