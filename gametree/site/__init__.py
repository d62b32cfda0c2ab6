"""What the explainer shows, and how it is built."""
