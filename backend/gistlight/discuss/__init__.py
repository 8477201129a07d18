"""What the comments add: evidence for the article, a digest, and themes."""
