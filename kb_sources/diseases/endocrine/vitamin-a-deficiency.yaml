# yaml-language-server: $schema=../../schema/disease.json
name: Vitamin A deficiency
synonyms: [xerophthalmia, hypovitaminosis A, keratomalacia, retinol deficiency]
mondo: MONDO:0007016
icd10cm: [E50]
expected: 0.000003
ages: {"<15": 2, 15-44: 0.8, 45-64: 1, 65+: 0.7}
usual_ages: {from: 1, to: 68}
urgency: urgent
course: chronic
risks:
  restricted-diet: 40
  poor-diet: 8
  prior-gastric-surgery: 20
  prior-bowel-resection: 12
  known-cirrhosis: 6
  known-cystic-fibrosis: 20
  known-autism: 12
  known-crohn-disease: 5
  immigrant: 3
findings:
  abnormal-electroretinogram: 0.65
  anemia: 0.32
  bilateral-vision-loss: 0.32
  bitot-spots: 0.42
  blurred-vision: 0.42
  chronic-diarrhea: 0.2
  corneal-clouding: 0.2
  corneal-infiltrate: 0.1
  corneal-staining: 0.22
  course-days: 0.05
  course-months: 0.7
  course-weeks: 0.25
  dry-eyes: 0.62
  dry-skin: 0.38
  eye-foreign-body-sensation: 0.25
  eye-irritation: 0.32
  eye-pain: 0.17
  follicular-hyperkeratosis: 0.22
  gradual-vision-loss: 0.38
  growth-delay: 0.18
  hypoalbuminemia: 0.25
  low-vitamin-a: 0.95
  low-vitamin-d: 0.4
  low-vitamin-e: 0.25
  low-zinc: 0.22
  night-blindness: 0.78
  optic-disc-pallor: 0.06
  peripheral-vision-loss: 0.22
  photophobia: 0.25
  prolonged-pt: 0.12
  punctate-keratopathy: 0.35
  recurrent-infections: 0.18
  red-eye: 0.22
  reduced-visual-acuity: 0.5
  schirmer-test: 0.4
  short-tear-breakup: 0.45
  steatorrhea: 0.15
  underweight: 0.32
  weight-loss: 0.25
