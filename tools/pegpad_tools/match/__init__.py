"""Matches between opponents: ours, the baselines, OpenSpiel's MCTS and outside engines."""
