# yaml-language-server: $schema=../../schema/disease.json
name: Allergic conjunctivitis
synonyms:
  - eye allergy
  - ocular allergy
  - seasonal allergic conjunctivitis
  - vernal keratoconjunctivitis
  - hay fever conjunctivitis
mondo: MONDO:0005642
icd10cm: [H10.1, H10.44, H10.45]
expected: 0.00035
ages: {"<15": 2.2, 15-44: 1.1, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 5, to: 60}
urgency: routine
course: relapsing
broader: conjunctivitis
risks:
  allergen-exposure: 10
  anticholinergic-use: 3
  cat-contact: 2
  family-atopy: 2.5
  known-asthma: 2.5
  known-atopy: 6
  known-eczema: 3
findings:
  allergen-specific-ige: 0.72
  allergic-shiners: 0.25
  better-away-from-home: 0.1
  bilateral-red-eyes: 0.8
  blurred-vision: 0.08
  burning-pain: 0.12
  chemosis: 0.42
  clear-rhinorrhea: 0.48
  conjunctival-follicles: 0.12
  conjunctival-growth: 0.02
  conjunctival-papillae: 0.52
  cough: 0.1
  course-days: 0.4
  course-hours: 0.22
  course-months: 0.16
  course-weeks: 0.22
  dry-eyes: 0.18
  eosinophilia: 0.15
  episodic-course: 0.42
  eye-discharge: 0.65
  eye-foreign-body-sensation: 0.22
  eye-irritation: 0.52
  eye-pain: 0.05
  eyelid-redness: 0.16
  eyelids-stuck-together: 0.1
  high-ige: 0.42
  itchy-eyes: 0.93
  itchy-nose: 0.42
  lacrimation: 0.78
  nasal-congestion: 0.45
  periorbital-edema: 0.48
  photophobia: 0.12
  postnasal-drip: 0.15
  pruritus: 0.25
  punctate-keratopathy: 0.06
  red-eye: 0.88
  seasonal-pattern: 0.52
  sneezing: 0.55
  sudden-onset: 0.18
  swollen-nasal-mucosa: 0.28
  unilateral-red-eye: 0.07
  watery-eye-discharge: 0.62
