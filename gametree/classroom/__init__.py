"""For teachers: worksheets with keys, the audit of a bot, and the class tournament."""
