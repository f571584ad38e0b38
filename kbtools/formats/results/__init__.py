"""What results are written in: differentials, mapped cases, ranks, journals and reviews."""
