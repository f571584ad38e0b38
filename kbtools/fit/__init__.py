"""Numbers learned from labelled cases."""
