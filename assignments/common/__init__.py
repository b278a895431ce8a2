"""What several assignments share: the mistakes of a method, whichever homework it is set in."""
