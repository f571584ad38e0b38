"""Vital signs, laboratory values and the duration of an illness, turned into findings."""

from kbtools.reading.measurements.reader import MeasurementReader, Reading

__all__ = ["MeasurementReader", "Reading"]
