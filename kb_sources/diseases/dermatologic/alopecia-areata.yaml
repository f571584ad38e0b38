# yaml-language-server: $schema=../../schema/disease.json
name: Alopecia areata
synonyms:
  - spot baldness
  - autoimmune alopecia
  - patchy alopecia areata
  - alopecia totalis
  - alopecia universalis
mondo: MONDO:0005340
icd10cm: [L63]
expected: 0.000025
ages: {"<15": 1, 15-44: 1.5, 45-64: 0.7, 65+: 0.3}
usual_ages: {from: 5, to: 60}
urgency: routine
course: relapsing
risks:
  family-autoimmune-disease: 2.5
  family-hair-loss: 2
  family-thyroid-disease: 2
  known-atopy: 2
  known-autoimmune-disease: 3
  known-down-syndrome: 5
  known-eczema: 2
  known-hashimoto: 3
  psychosocial-stress: 1.6
findings:
  anxiety: 0.15
  brittle-nails: 0.07
  broken-hairs: 0.25
  course-days: 0.08
  course-months: 0.45
  course-weeks: 0.47
  depressed-mood: 0.1
  diffuse-hair-shedding: 0.08
  episodic-course: 0.2
  exclamation-point-hairs: 0.55
  hair-loss: 0.95
  hair-pull-test: 0.45
  high-tsh: 0.07
  incidental-presentation: 0.1
  lateral-eyebrow-loss: 0.15
  nail-pitting: 0.2
  nail-ridging: 0.08
  patchy-hair-loss: 0.88
  peribulbar-lymphocytes: 0.75
  poliosis: 0.06
  progressive-course: 0.2
  receding-hair-margin: 0.05
  scalp-pruritus: 0.07
  smooth-bald-patch: 0.85
  sparse-body-hair: 0.06
  steroid-responsive: 0.3
  sudden-onset: 0.35
  thyroid-peroxidase-antibody: 0.15
  vitiligo: 0.04
