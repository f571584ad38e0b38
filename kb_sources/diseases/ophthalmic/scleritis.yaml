# yaml-language-server: $schema=../../schema/disease.json
name: Scleritis
synonyms:
  - anterior scleritis
  - posterior scleritis
  - necrotizing scleritis
  - nodular scleritis
mondo: MONDO:0001718
icd10cm: [H15.0]
expected: 0.000018
ages: {"<15": 0.08, 15-44: 0.9, 45-64: 1.6, 65+: 1.1}
usual_ages: {from: 26, to: 76}
sexes: {male: 1, female: 1.7}
urgency: urgent
course: relapsing
risks:
  bisphosphonate-use: 2
  known-autoimmune-disease: 5
  known-inflammatory-bowel-disease: 5
  known-lupus: 6
  known-rheumatoid-arthritis: 18
  known-vasculitis: 35
  recent-eye-surgery: 4
findings:
  ana-positive: 0.2
  anca-positive: 0.12
  antibiotic-failure: 0.15
  bilateral-red-eyes: 0.28
  blurred-vision: 0.35
  c-anca: 0.07
  chemosis: 0.2
  choroidal-thickening: 0.12
  conjunctival-growth: 0.1
  course-days: 0.44
  course-hours: 0.06
  course-months: 0.17
  course-weeks: 0.33
  episodic-course: 0.3
  eye-movement-pain: 0.42
  eye-pain: 0.92
  facial-pain: 0.22
  fatigue: 0.12
  gradual-onset: 0.45
  headache: 0.35
  high-crp: 0.45
  high-esr: 0.45
  high-eye-pressure: 0.12
  joint-pain: 0.28
  keratitis: 0.13
  lacrimation: 0.42
  pain-waking-at-night: 0.42
  periorbital-headache: 0.45
  peripheral-corneal-thinning: 0.08
  photophobia: 0.42
  proptosis: 0.05
  red-eye: 0.9
  reduced-visual-acuity: 0.3
  retro-orbital-pain: 0.25
  rheumatoid-factor: 0.2
  scleritis: 0.85
  sectoral-eye-redness: 0.45
  severe-eye-pain: 0.68
  steroid-responsive: 0.45
  subretinal-fluid: 0.07
  tender-globe: 0.75
  unilateral-disc-swelling: 0.06
  unilateral-eyelid-swelling: 0.15
  unilateral-red-eye: 0.6
  uveitis: 0.25
  violaceous-sclera: 0.7
  vision-loss: 0.2
