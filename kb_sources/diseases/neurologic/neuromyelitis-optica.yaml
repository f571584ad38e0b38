# yaml-language-server: $schema=../../schema/disease.json
name: Neuromyelitis optica
synonyms:
  - NMO
  - NMOSD
  - neuromyelitis optica spectrum disorder
  - Devic disease
  - aquaporin-4 antibody disease
mondo: MONDO:0019100
icd10cm: [G36.0]
expected: 0.00001
ages: {"<15": 0.25, 15-44: 1.5, 45-64: 1.4, 65+: 0.6}
usual_ages: {from: 17, to: 69}
sexes: {male: 1, female: 7}
urgency: urgent
course: relapsing
causes:
  optic-neuritis: 0.48
  transverse-myelitis: 0.55
risks:
  african-ancestry: 2
  asian-ancestry: 2.5
  known-autoimmune-disease: 4
  known-lupus: 8
  known-sjogren-or-scleroderma: 10
findings:
  afferent-pupillary-defect: 0.32
  ana-positive: 0.4
  anti-ro: 0.22
  aquaporin-4-antibody: 0.82
  arm-weakness: 0.32
  ataxia: 0.15
  babinski-sign: 0.38
  back-pain: 0.2
  band-like-trunk-sensation: 0.22
  bilateral-vision-loss: 0.18
  blurred-vision: 0.35
  brainstem-lesion: 0.25
  burning-pain: 0.25
  callosal-lesions: 0.12
  constipation: 0.18
  course-days: 0.52
  course-hours: 0.1
  course-months: 0.12
  course-weeks: 0.26
  csf-high-protein: 0.48
  csf-lymphocytic: 0.32
  csf-neutrophilic: 0.1
  csf-pleocytosis: 0.5
  daytime-sleepiness: 0.05
  delayed-evoked-potentials: 0.45
  demyelinating-plaques: 0.2
  diplopia: 0.09
  dysphagia: 0.08
  eye-movement-pain: 0.3
  eye-pain: 0.35
  fatigue: 0.35
  gait-disturbance: 0.42
  headache: 0.2
  hiccups: 0.22
  hyperreflexia: 0.45
  hyponatremia: 0.08
  leg-numbness: 0.38
  leg-weakness: 0.58
  lhermitte-sign: 0.15
  long-cord-lesion: 0.65
  monocular-vision-loss: 0.35
  muscle-cramps: 0.2
  nausea: 0.24
  neck-pain: 0.17
  nerve-fiber-layer-thinning: 0.35
  oligoclonal-bands: 0.18
  optic-disc-pallor: 0.2
  optic-nerve-enhancement: 0.42
  optic-neuritis: 0.5
  paresthesia: 0.6
  profound-vision-loss: 0.25
  pruritus: 0.12
  reduced-visual-acuity: 0.5
  relapsing-deficits: 0.45
  respiratory-failure: 0.05
  sensory-level: 0.45
  spasticity: 0.25
  sphincter-dysfunction: 0.32
  steroid-responsive: 0.42
  stimulus-induced-spasms: 0.15
  symmetric-limb-weakness: 0.38
  unable-to-walk: 0.28
  unilateral-disc-swelling: 0.1
  urinary-incontinence: 0.2
  urinary-retention: 0.35
  vertigo: 0.1
  vibration-position-loss: 0.3
  vision-loss: 0.52
  visual-field-defect: 0.35
  vomiting: 0.25
