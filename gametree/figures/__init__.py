"""From a task to its finished figure, by way of a search, a view and a layout."""
