# yaml-language-server: $schema=../../schema/disease.json
name: Poliomyelitis
synonyms:
  - polio
  - paralytic poliomyelitis
  - infantile paralysis
  - poliovirus infection
mondo: MONDO:0017373
icd10cm: [A80]
expected: 0.00000003
ages: {"<15": 5, 15-44: 0.6, 45-64: 0.15, 65+: 0.1}
usual_ages: {from: 0.6, to: 25}
urgency: urgent
course: acute
risks:
  africa-travel: 20
  recent-viral-illness: 6
  south-asia-stay: 30
  tropical-travel: 20
  untreated-water: 10
  unvaccinated: 58
findings:
  anorexia: 0.3
  anterior-cord-lesion: 0.58
  areflexia: 0.75
  arm-weakness: 0.27
  asymmetric-weakness: 0.85
  back-pain: 0.35
  biphasic-fever: 0.3
  bulbar-weakness: 0.15
  chills: 0.23
  constipation: 0.17
  course-days: 0.75
  course-hours: 0.2
  course-weeks: 0.05
  csf-high-protein: 0.52
  csf-lymphocytic: 0.65
  csf-pleocytosis: 0.85
  diarrhea: 0.14
  dysphagia: 0.14
  emg-denervation: 0.62
  enterovirus-test: 0.62
  facial-weakness: 0.07
  fasciculations: 0.17
  fatigue: 0.4
  fever: 0.78
  gait-disturbance: 0.55
  generalized-weakness: 0.18
  headache: 0.5
  hypotonia: 0.72
  irritability: 0.2
  leg-pain: 0.4
  leg-weakness: 0.82
  lethargy: 0.2
  malaise: 0.5
  muscle-atrophy: 0.25
  muscle-cramps: 0.3
  myalgia: 0.65
  nausea: 0.25
  neck-stiffness: 0.45
  poliovirus: 0.9
  proximal-weakness: 0.48
  rapid-progression: 0.55
  respiratory-failure: 0.1
  respiratory-muscle-weakness: 0.17
  sore-throat: 0.25
  sweating: 0.14
  unable-to-walk: 0.52
  urinary-retention: 0.12
  vomiting: 0.33
  exercise-intolerance: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  absent-tonsils: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  paresthesia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
