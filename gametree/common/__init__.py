"""What every part uses and no game is needed for: values, words, files, links and memory."""
