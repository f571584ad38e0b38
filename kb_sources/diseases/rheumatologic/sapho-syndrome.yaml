# yaml-language-server: $schema=../../schema/disease.json
name: SAPHO syndrome
synonyms: [synovitis-acne-pustulosis-hyperostosis-osteitis syndrome, pustulotic arthro-osteitis, sternocostoclavicular hyperostosis]
mondo: MONDO:0019266
icd10cm: []
prior: 0.000003
ages: {"<15": 0.5, 15-44: 1.4, 45-64: 1.3, 65+: 0.3}
sexes: {male: 1, female: 1.7}
urgency: routine
course: relapsing
risks:
  known-psoriasis: 5
  smoking: 1.8
findings:
  bone-scan-uptake: 0.9
  course-months: 0.85
  sternoclavicular-swelling: 0.75
  bone-pain: 0.75
  sclerotic-bone-lesions: 0.72
  bone-marrow-edema: 0.72
  chest-pain: 0.65
  high-esr: 0.65
  chest-wall-tenderness: 0.62
  high-crp: 0.62
  palmoplantar-pustules: 0.6
  episodic-course: 0.58
  joint-pain: 0.55
  nsaid-response: 0.52
  back-pain: 0.48
  clavicle-tenderness: 0.42
  shoulder-pain: 0.32
  morning-stiffness: 0.32
  night-pain: 0.32
  inflammatory-back-pain: 0.3
  joint-swelling: 0.3
  sacroiliitis: 0.3
  fatigue: 0.3
  lytic-bone-lesions: 0.27
  periosteal-reaction: 0.27
  nodulocystic-acne: 0.22
  neck-pain: 0.2
  psoriatic-plaques: 0.14
  course-weeks: 0.13
  low-grade-fever: 0.1
  jaw-swelling: 0.08
  axillary-groin-nodules: 0.06
  course-days: 0.02
