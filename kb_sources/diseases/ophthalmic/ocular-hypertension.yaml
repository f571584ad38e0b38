# yaml-language-server: $schema=../../schema/disease.json
name: Ocular hypertension
synonyms: [glaucoma suspect, borderline glaucoma, preglaucoma]
mondo: MONDO:0006875
icd10cm: [H40.0]
expected: 0.0001
ages: {"<15": 0.03, 15-44: 0.4, 45-64: 1.7, 65+: 2.2}
usual_ages: {from: 39, to: 79}
urgency: routine
course: chronic
risks:
  african-ancestry: 2
  family-eye-disease: 4
  steroid-eye-drops: 4
findings:
  blurred-vision: 0.07
  cataract: 0.15
  course-days: 0.02
  course-months: 0.94
  course-weeks: 0.04
  dry-eyes: 0.07
  eye-pain: 0.03
  eye-strain: 0.07
  halos: 0.03
  headache: 0.07
  high-eye-pressure: 0.95
  incidental-presentation: 0.88
  myopia: 0.22
  nerve-fiber-layer-thinning: 0.03
  open-angles: 0.85
  optic-disc-cupping: 0.1
