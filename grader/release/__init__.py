"""What students are given: the handout, the starter and a self-check without the answers."""
