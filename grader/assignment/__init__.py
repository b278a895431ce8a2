"""What an assignment is, and how one is loaded from its folder."""
