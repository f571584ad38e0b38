# yaml-language-server: $schema=../../schema/disease.json
name: Listeriosis
synonyms:
  - Listeria infection
  - Listeria meningitis
  - Listeria monocytogenes bacteremia
  - Listeria rhombencephalitis
  - neurolisteriosis
mondo: MONDO:0005828
icd10cm: [A32]
expected: 0.00001
ages: {"<15": 0.4, 15-44: 0.5, 45-64: 0.9, 65+: 3.2}
usual_ages: {from: 20, to: 88}
urgency: emergency
course: acute
risks:
  corticosteroid-use: 6
  heavy-alcohol-use: 2.5
  immunosuppressant-use: 5
  known-cancer: 3
  known-cirrhosis: 5
  known-diabetes: 1.8
  known-immunocompromise: 7
  pregnancy: 8
  suspect-food: 5
  unpasteurized-dairy: 40
findings:
  abdominal-pain: 0.15
  altered-mental-status: 0.5
  anorexia: 0.32
  ataxia: 0.13
  back-pain: 0.14
  brainstem-lesion: 0.11
  chills: 0.42
  cloudy-csf: 0.22
  coma: 0.08
  confusion: 0.4
  course-days: 0.6
  course-hours: 0.32
  course-weeks: 0.08
  cranial-nerve-palsy: 0.16
  csf-high-protein: 0.55
  csf-low-glucose: 0.32
  csf-lymphocytic: 0.2
  csf-neutrophilic: 0.35
  csf-organisms: 0.42
  csf-pleocytosis: 0.55
  diarrhea: 0.25
  diplopia: 0.08
  dizziness: 0.14
  dysarthria: 0.1
  dysphagia: 0.07
  facial-weakness: 0.09
  fatigue: 0.35
  fever: 0.9
  flu-like-illness: 0.3
  gram-positive-rods: 0.62
  headache: 0.52
  hemiparesis: 0.08
  high-crp: 0.88
  high-fever: 0.4
  hyponatremia: 0.38
  hypotension: 0.12
  lethargy: 0.32
  leukocytosis: 0.62
  listeria: 0.95
  malaise: 0.48
  meningeal-enhancement: 0.2
  myalgia: 0.35
  nausea: 0.35
  neck-stiffness: 0.38
  neutrophilia: 0.55
  photophobia: 0.1
  positive-blood-culture: 0.72
  reduced-fetal-movement: 0.05
  ring-enhancing-lesion: 0.07
  seizure: 0.11
  sweating: 0.16
  tachycardia: 0.52
  uterine-contractions: 0.05
  ventriculomegaly: 0.08
  vomiting: 0.32
  irritability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  myoclonus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-failure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tremor: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
