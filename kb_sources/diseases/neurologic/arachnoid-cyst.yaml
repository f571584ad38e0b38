# yaml-language-server: $schema=../../schema/disease.json
name: Arachnoid cyst
synonyms: [intracranial arachnoid cyst, spinal arachnoid cyst]
mondo: MONDO:0008813
icd10cm: [G93.0]
expected: 0.000015
ages: {"<15": 2.3, 15-44: 1.1, 45-64: 0.6, 65+: 0.4}
usual_ages: {from: 1, to: 68}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
findings:
  arachnoid-collection: 0.92
  ataxia: 0.08
  back-pain: 0.12
  blurred-vision: 0.08
  cerebellopontine-mass: 0.07
  circumscribed-mass: 0.5
  cord-compression-on-imaging: 0.12
  course-days: 0.09
  course-hours: 0.06
  course-months: 0.68
  course-weeks: 0.17
  crescentic-collection: 0.05
  cystic-mass: 0.6
  developmental-delay: 0.07
  dizziness: 0.18
  gait-disturbance: 0.18
  headache: 0.55
  hearing-loss: 0.05
  hemiparesis: 0.06
  incidental-presentation: 0.4
  leg-weakness: 0.12
  macrocephaly: 0.12
  midline-shift: 0.25
  nausea: 0.2
  papilledema: 0.07
  posterior-fossa-mass: 0.12
  seizure: 0.18
  suprasellar-mass: 0.06
  ventriculomegaly: 0.25
  vomiting: 0.18
  abdominal-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anorexia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diplopia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  distal-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  insomnia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  irritability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leg-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leg-radiation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  memory-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  mydriasis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nystagmus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  paresthesia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-facial-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ptosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  urinary-incontinence: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  visual-field-defect: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
