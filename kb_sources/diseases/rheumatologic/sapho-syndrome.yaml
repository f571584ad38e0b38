# yaml-language-server: $schema=../../schema/disease.json
name: SAPHO syndrome
synonyms: [synovitis-acne-pustulosis-hyperostosis-osteitis syndrome, pustulotic arthro-osteitis, sternocostoclavicular hyperostosis]
mondo: MONDO:0019266
icd10cm: [M86.3]
expected: 0.000003
ages: {"<15": 0.5, 15-44: 1.4, 45-64: 1.3, 65+: 0.3}
usual_ages: {from: 18, to: 65}
sexes: {male: 1, female: 1.7}
urgency: routine
course: relapsing
risks:
  known-psoriasis: 5
  smoking: 1.8
findings:
  acne: 0.3
  antibiotic-failure: 0.22
  axillary-groin-nodules: 0.06
  back-pain: 0.48
  bone-marrow-edema: 0.72
  bone-pain: 0.75
  bone-scan-uptake: 0.9
  bone-tenderness: 0.55
  bony-mass: 0.2
  buttock-pain: 0.14
  chest-pain: 0.65
  chest-wall-tenderness: 0.62
  chronic-inflammatory-infiltrate: 0.5
  clavicle-tenderness: 0.42
  course-days: 0.02
  course-months: 0.85
  course-weeks: 0.13
  enthesitis: 0.2
  episodic-course: 0.58
  fatigue: 0.3
  fdg-avid-lesion: 0.5
  high-crp: 0.62
  high-esr: 0.65
  hip-pain: 0.14
  hla-b27: 0.1
  inflammatory-back-pain: 0.3
  jaw-swelling: 0.08
  joint-pain: 0.55
  joint-swelling: 0.3
  knee-pain: 0.14
  leukocytosis: 0.15
  low-back-pain: 0.35
  low-grade-fever: 0.1
  lytic-bone-lesions: 0.27
  morning-stiffness: 0.32
  neck-pain: 0.2
  night-pain: 0.32
  nodulocystic-acne: 0.22
  nsaid-response: 0.52
  oligoarthritis: 0.2
  palmoplantar-pustules: 0.6
  periosteal-reaction: 0.27
  psoriatic-plaques: 0.14
  sacroiliitis: 0.3
  sclerotic-bone-lesions: 0.72
  shoulder-pain: 0.32
  spondylodiscitis-on-imaging: 0.17
  sternoclavicular-swelling: 0.75
  edema: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  abdominal-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chronic-diarrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  steatorrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
