# yaml-language-server: $schema=../../schema/disease.json
name: Episcleritis
synonyms:
  - simple episcleritis
  - nodular episcleritis
  - episcleral inflammation
icd10cm: [H15.1]
expected: 0.000035
ages: {"<15": 0.25, 15-44: 1.5, 45-64: 1.2, 65+: 0.5}
usual_ages: {from: 19, to: 68}
sexes: {male: 1, female: 2}
urgency: routine
course: relapsing
risks:
  known-autoimmune-disease: 2.5
  known-inflammatory-bowel-disease: 6
  known-rheumatoid-arthritis: 4
findings:
  ana-positive: 0.08
  bilateral-red-eyes: 0.18
  chemosis: 0.08
  conjunctival-growth: 0.08
  course-days: 0.55
  course-hours: 0.35
  course-months: 0.02
  course-weeks: 0.08
  dry-eyes: 0.18
  episodic-course: 0.38
  eye-foreign-body-sensation: 0.28
  eye-irritation: 0.58
  eye-pain: 0.28
  headache: 0.05
  high-esr: 0.12
  itchy-eyes: 0.07
  joint-pain: 0.1
  lacrimation: 0.3
  phenylephrine-blanching: 0.85
  photophobia: 0.1
  red-eye: 0.95
  scleritis: 0.45
  sectoral-eye-redness: 0.75
  steroid-responsive: 0.3
  sudden-onset: 0.52
  symptoms-resolved: 0.2
  tender-globe: 0.14
  unilateral-red-eye: 0.75
  watery-eye-discharge: 0.12
