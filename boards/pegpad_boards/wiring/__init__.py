"""One file for each handheld. The tools read `WIRING` without running it: keep it a literal."""
