"""The Preview: all cards, tried counts, odds and pages."""
