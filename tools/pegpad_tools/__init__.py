"""The PC side: command line, simulator, build, flash, records, matches and benchmarks."""
