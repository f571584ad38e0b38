# yaml-language-server: $schema=../../schema/disease.json
name: Anterior uveitis
synonyms:
  - iritis
  - iridocyclitis
  - acute anterior uveitis
  - traumatic iritis
mondo: MONDO:0006651
icd10cm: [H20.0, H20.1, H20.9]
expected: 0.00013
ages: {"<15": 0.25, 15-44: 1.3, 45-64: 1.3, 65+: 0.7}
usual_ages: {from: 17, to: 72}
urgency: urgent
course: relapsing
broader: uveitis
risks:
  eye-trauma: 12
  family-spondylitis: 6
  known-autoimmune-disease: 3
  known-inflammatory-bowel-disease: 6
  known-psoriasis: 3
  known-sarcoidosis: 15
  known-spondylitis: 40
  recent-eye-surgery: 4
findings:
  ana-positive: 0.12
  anterior-chamber-pus: 0.08
  bilateral-red-eyes: 0.12
  blurred-vision: 0.62
  cataract: 0.12
  corneal-clouding: 0.1
  course-days: 0.56
  course-hours: 0.27
  course-months: 0.06
  course-weeks: 0.11
  episodic-course: 0.35
  eye-irritation: 0.2
  eye-movement-pain: 0.15
  eye-pain: 0.85
  floaters: 0.14
  headache: 0.22
  high-ace: 0.06
  high-crp: 0.25
  high-esr: 0.22
  high-eye-pressure: 0.12
  hla-b27: 0.42
  inflammatory-back-pain: 0.16
  irregular-pupil: 0.28
  joint-pain: 0.14
  lacrimation: 0.48
  low-eye-pressure: 0.12
  macular-edema: 0.08
  miosis: 0.3
  periorbital-headache: 0.25
  photophobia: 0.82
  red-eye: 0.88
  reduced-visual-acuity: 0.42
  retro-orbital-pain: 0.12
  sacroiliitis: 0.15
  severe-eye-pain: 0.22
  sluggish-pupils: 0.25
  steroid-responsive: 0.45
  sudden-onset: 0.4
  tender-globe: 0.25
  unilateral-blurred-vision: 0.48
  unilateral-eyelid-swelling: 0.08
  unilateral-red-eye: 0.75
  uveitis: 0.92
  vision-loss: 0.28
  vitreous-cells: 0.15
  watery-eye-discharge: 0.12
