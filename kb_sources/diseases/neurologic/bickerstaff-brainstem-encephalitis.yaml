# yaml-language-server: $schema=../../schema/disease.json
name: Bickerstaff brainstem encephalitis
synonyms: [Bickerstaff encephalitis, Bickerstaff's brainstem encephalitis, anti-GQ1b brainstem encephalitis]
mondo: MONDO:0019208
icd10cm: [G04.81]
expected: 0.0000004
ages: {"<15": 0.9, 15-44: 1.3, 45-64: 1, 65+: 0.6}
usual_ages: {from: 5, to: 74}
sexes: {male: 1.3, female: 1}
urgency: emergency
course: acute
broader: autoimmune-encephalitis
risks:
  recent-diarrheal-illness: 8
  recent-respiratory-infection: 7
findings:
  altered-mental-status: 0.85
  areflexia: 0.42
  ataxia: 0.85
  babinski-sign: 0.4
  brainstem-lesion: 0.3
  bulbar-weakness: 0.38
  coma: 0.22
  course-days: 0.73
  course-hours: 0.15
  course-weeks: 0.12
  csf-high-protein: 0.45
  csf-pleocytosis: 0.32
  diplopia: 0.55
  dizziness: 0.35
  dysarthria: 0.48
  eeg-slowing: 0.48
  facial-weakness: 0.38
  fever: 0.3
  gait-disturbance: 0.58
  ganglioside-antibody: 0.68
  headache: 0.25
  hyperreflexia: 0.35
  lethargy: 0.58
  mechanical-ventilation: 0.27
  mydriasis: 0.25
  nystagmus: 0.27
  ophthalmoplegia: 0.88
  paresthesia: 0.32
  ptosis: 0.35
  symmetric-limb-weakness: 0.48
  confusion: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dyspnea: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypercapnia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypersomnia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-facial-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-failure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
