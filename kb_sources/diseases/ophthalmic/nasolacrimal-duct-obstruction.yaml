# yaml-language-server: $schema=../../schema/disease.json
name: Nasolacrimal duct obstruction
synonyms: [blocked tear duct, dacryostenosis, congenital nasolacrimal duct obstruction]
icd10cm: [H04.55, H04.53, Q10.5]
expected: 0.00004
ages: {"<15": 2.5, 15-44: 0.3, 45-64: 0.8, 65+: 1.8}
usual_ages: {from: 0.04, to: 76}
urgency: routine
course: chronic
risks:
  chronic-sinusitis: 2
  facial-trauma: 3
  recent-eye-surgery: 2
findings:
  antibiotic-failure: 0.18
  blurred-vision: 0.2
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.6
  course-weeks: 0.28
  episodic-course: 0.25
  eye-discharge: 0.65
  eye-irritation: 0.2
  eye-pain: 0.06
  eyelid-redness: 0.12
  eyelids-stuck-together: 0.45
  gradual-onset: 0.3
  lacrimal-sac-swelling: 0.2
  lacrimation: 0.95
  lid-margin-crusting: 0.25
  onset-at-birth: 0.35
  punctal-reflux: 0.55
  purulent-eye-discharge: 0.3
  red-eye: 0.2
  skin-maceration: 0.12
  unilateral-red-eye: 0.12
  watery-eye-discharge: 0.45
  worse-in-morning: 0.15
  worse-with-cold: 0.2
