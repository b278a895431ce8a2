"""Bausteine für Blatt 4. Achtung: Bilder stehen überall in den SPALTEN."""
