"""What a case comes in: native files, lists, tables, FHIR and phenopackets."""
