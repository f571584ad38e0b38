# yaml-language-server: $schema=../../schema/disease.json
name: Acute disseminated encephalomyelitis
synonyms:
  - ADEM
  - postinfectious encephalomyelitis
  - acute demyelinating encephalomyelitis
  - acute hemorrhagic leukoencephalitis
mondo: MONDO:0019383
icd10cm: [G04.0]
expected: 0.00001
ages: {"<15": 6, 15-44: 1, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 2, to: 52}
urgency: emergency
course: acute
broader: encephalitis
risks:
  recent-infection: 8
  recent-respiratory-infection: 8
  recent-vaccination: 5
  recent-viral-illness: 12
findings:
  agitation: 0.17
  altered-mental-status: 0.8
  anorexia: 0.17
  aphasia: 0.08
  arm-weakness: 0.28
  ataxia: 0.5
  babinski-sign: 0.4
  basal-ganglia-signal: 0.25
  blurred-vision: 0.15
  brainstem-lesion: 0.4
  callosal-lesions: 0.15
  cerebral-edema: 0.22
  chills: 0.15
  coma: 0.12
  confusion: 0.4
  course-days: 0.7
  course-hours: 0.15
  course-weeks: 0.15
  cranial-nerve-palsy: 0.25
  csf-high-pressure: 0.2
  csf-high-protein: 0.5
  csf-lymphocytic: 0.5
  csf-pleocytosis: 0.6
  demyelinating-plaques: 0.55
  diplopia: 0.12
  dizziness: 0.14
  dysarthria: 0.2
  dysphagia: 0.1
  eeg-slowing: 0.6
  facial-weakness: 0.15
  fatigue: 0.23
  fever: 0.5
  fluffy-white-matter-lesions: 0.7
  gait-disturbance: 0.45
  generalized-seizure: 0.17
  headache: 0.45
  hemiparesis: 0.35
  high-crp: 0.25
  high-esr: 0.3
  hyperreflexia: 0.45
  irritability: 0.25
  leg-weakness: 0.4
  lethargy: 0.5
  leukocytosis: 0.35
  long-cord-lesion: 0.2
  malaise: 0.25
  mog-antibody: 0.35
  multiple-brain-lesions: 0.88
  nausea: 0.2
  neck-stiffness: 0.15
  nystagmus: 0.12
  oligoclonal-bands: 0.12
  optic-neuritis: 0.12
  paresthesia: 0.18
  personality-change: 0.15
  rapid-progression: 0.35
  respiratory-failure: 0.1
  restricted-diffusion: 0.15
  ring-enhancing-lesion: 0.1
  seizure: 0.25
  sensory-level: 0.12
  spasticity: 0.2
  sphincter-dysfunction: 0.14
  spinal-cord-lesion: 0.28
  steroid-responsive: 0.6
  thalamic-signal: 0.3
  unable-to-walk: 0.28
  urinary-retention: 0.18
  vision-loss: 0.15
  vomiting: 0.3
  cognitive-decline: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypersomnia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
