"""Following somebody's own search, and holding it against the right one."""
