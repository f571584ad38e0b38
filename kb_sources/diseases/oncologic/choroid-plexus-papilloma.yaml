# yaml-language-server: $schema=../../schema/disease.json
name: Choroid plexus papilloma
synonyms: [plexus papilloma, atypical choroid plexus papilloma, papilloma of the choroid plexus]
mondo: MONDO:0009837
icd10cm: [D33.0]
expected: 0.0000005
ages: {"<15": 3, 15-44: 0.9, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 0.2, to: 60}
urgency: urgent
course: chronic
broader: primary-brain-tumor
causes:
  hydrocephalus: 0.7
findings:
  ataxia: 0.25
  bland-cytology: 0.48
  bulging-fontanelle: 0.25
  calcified-mass: 0.22
  cerebellopontine-mass: 0.09
  circumscribed-mass: 0.42
  course-days: 0.12
  course-hours: 0.03
  course-months: 0.5
  course-weeks: 0.35
  cytokeratin-positive: 0.45
  developmental-delay: 0.1
  diplopia: 0.12
  dizziness: 0.18
  gait-disturbance: 0.25
  gfap-positive: 0.2
  headache: 0.52
  hypervascular-mass: 0.4
  intraventricular-mass: 0.88
  irritability: 0.17
  lethargy: 0.22
  macrocephaly: 0.32
  papillary-architecture: 0.9
  papilledema: 0.3
  posterior-fossa-mass: 0.35
  raised-pressure-signs: 0.38
  s100-positive: 0.42
  seizure: 0.13
  ventriculomegaly: 0.75
  vimentin-positive: 0.28
  vomiting: 0.45
  increased-tone: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
