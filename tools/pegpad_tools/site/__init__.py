"""The static site that runs Pegpad's image in a browser."""
