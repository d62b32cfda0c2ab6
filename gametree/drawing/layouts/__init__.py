"""Where each node, arrow and label goes. Nothing here knows what they mean."""
