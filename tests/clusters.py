"""Dask clusters for tests."""

import pytest


def loopback_cluster(**options):
    """Dask's defaults bind every interface. The test is skipped without Dask."""
    return pytest.importorskip("distributed").LocalCluster(
        host="127.0.0.1",
        protocol="tcp://",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        **options,
    )
