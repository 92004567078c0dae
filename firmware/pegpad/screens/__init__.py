"""One module a screen, loaded only while in use.

Each has `run(app, ...)`. It returns the route to the next screen, such as `("play", session)`,
or None for the title menu. A screen entered through `app.call` returns what its caller expects.
"""
