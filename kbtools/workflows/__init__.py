"""The public API: each workflow joins readers, engines and the store for one task."""
