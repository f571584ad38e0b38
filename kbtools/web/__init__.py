"""The workbench in the browser and the HTTP API, over public names alone."""
