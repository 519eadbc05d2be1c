"""The gate, and the guarded handles through which skills reach the world."""
