"""Drivers that need `machine`, `framebuf` or viper."""
