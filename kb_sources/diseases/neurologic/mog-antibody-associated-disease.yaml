# yaml-language-server: $schema=../../schema/disease.json
name: MOG antibody-associated disease
synonyms:
  - MOGAD
  - myelin oligodendrocyte glycoprotein antibody-associated disease
  - MOG encephalomyelitis
  - anti-MOG syndrome
  - MOG-IgG optic neuritis
mondo: MONDO:1040024
icd10cm: [G37.81]
expected: 0.000005
ages: {"<15": 2, 15-44: 1.6, 45-64: 0.7, 65+: 0.25}
usual_ages: {from: 4, to: 61}
urgency: urgent
course: relapsing
causes:
  acute-disseminated-encephalomyelitis: 0.18
  optic-neuritis: 0.55
  transverse-myelitis: 0.25
risks:
  recent-infection: 5
  recent-vaccination: 3
  recent-viral-illness: 6
findings:
  afferent-pupillary-defect: 0.32
  altered-mental-status: 0.2
  ataxia: 0.14
  babinski-sign: 0.18
  back-pain: 0.12
  bilateral-vision-loss: 0.28
  blurred-vision: 0.42
  brainstem-lesion: 0.18
  central-vision-loss: 0.3
  constipation: 0.12
  course-days: 0.62
  course-hours: 0.12
  course-months: 0.06
  course-weeks: 0.2
  csf-high-pressure: 0.15
  csf-high-protein: 0.35
  csf-lymphocytic: 0.42
  csf-pleocytosis: 0.52
  delayed-evoked-potentials: 0.5
  demyelinating-plaques: 0.22
  diplopia: 0.08
  erectile-dysfunction: 0.1
  eye-movement-pain: 0.48
  eye-pain: 0.52
  fatigue: 0.25
  fever: 0.22
  fluffy-white-matter-lesions: 0.28
  gait-disturbance: 0.25
  headache: 0.42
  hyperreflexia: 0.22
  leg-weakness: 0.28
  lethargy: 0.15
  long-cord-lesion: 0.22
  meningeal-enhancement: 0.1
  mog-antibody: 0.95
  monocular-vision-loss: 0.3
  multiple-brain-lesions: 0.32
  nausea: 0.16
  oligoclonal-bands: 0.1
  optic-disc-pallor: 0.14
  optic-nerve-enhancement: 0.52
  optic-neuritis: 0.58
  orbital-fat-stranding: 0.15
  papilledema: 0.38
  paresthesia: 0.28
  profound-vision-loss: 0.28
  reduced-visual-acuity: 0.52
  relapsing-deficits: 0.28
  retro-orbital-pain: 0.3
  seizure: 0.15
  sensory-level: 0.18
  sphincter-dysfunction: 0.16
  spinal-cord-lesion: 0.3
  steroid-responsive: 0.68
  thalamic-signal: 0.12
  unilateral-disc-swelling: 0.2
  urinary-retention: 0.22
  vision-loss: 0.6
  visual-field-defect: 0.4
  vomiting: 0.14
