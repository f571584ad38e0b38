"""Exact marginals of the whole network.

A table holds, for each subset of the present findings, the chance that exactly those have been
caused so far. Cost doubles with each finding in the table at its widest, so it depends on how
findings share causes more than on their number. It is estimated from constants, not by a clock.
"""
