"""One module per `pegpad` command, each with `configure(parser)` and `run(args)`."""
