# yaml-language-server: $schema=../../schema/disease.json
name: Ectropion
synonyms: [out-turned eyelid, involutional ectropion, cicatricial ectropion]
mondo: MONDO:0002043
icd10cm: [H02.1]
expected: 0.00002
ages: {"<15": 0.03, 15-44: 0.05, 45-64: 0.5, 65+: 4.3}
usual_ages: {from: 56, to: 91}
urgency: routine
course: chronic
findings:
  blurred-vision: 0.18
  corneal-staining: 0.2
  course-days: 0.03
  course-months: 0.85
  course-weeks: 0.12
  dry-eyes: 0.45
  everted-lid: 0.95
  eye-discharge: 0.35
  eye-foreign-body-sensation: 0.45
  eye-irritation: 0.65
  eye-pain: 0.15
  eyelid-pain: 0.12
  eyelid-redness: 0.45
  facial-weakness: 0.1
  gradual-onset: 0.45
  incomplete-eye-closure: 0.35
  itchy-eyes: 0.12
  lacrimation: 0.8
  lid-margin-crusting: 0.18
  photophobia: 0.18
  punctate-keratopathy: 0.35
  red-eye: 0.65
  skin-maceration: 0.06
  unilateral-red-eye: 0.3
  watery-eye-discharge: 0.4
