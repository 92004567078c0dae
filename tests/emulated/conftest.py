def pytest_collection_modifyitems(items):
    """The whole tour takes as long as all the rest, so it starts first."""
    items.sort(key=lambda item: item.originalname != "test_the_whole_tour_passes")
