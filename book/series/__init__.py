"""Derives a commit and a tag for each chapter of the book from the current source."""
