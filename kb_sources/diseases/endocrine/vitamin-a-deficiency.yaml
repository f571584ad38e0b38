# yaml-language-server: $schema=../../schema/disease.json
name: Vitamin A deficiency
synonyms: [xerophthalmia, hypovitaminosis A, keratomalacia, retinol deficiency]
mondo: MONDO:0007016
icd10cm: [E50]
prior: 0.000003
ages: {"<15": 2, 15-44: 0.8, 45-64: 1, 65+: 0.7}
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
  low-vitamin-a: 0.95
  night-blindness: 0.78
  course-months: 0.7
  abnormal-electroretinogram: 0.65
  dry-eyes: 0.62
  bitot-spots: 0.42
  blurred-vision: 0.42
  low-vitamin-d: 0.4
  gradual-vision-loss: 0.38
  dry-skin: 0.38
  punctate-keratopathy: 0.35
  bilateral-vision-loss: 0.32
  eye-irritation: 0.32
  underweight: 0.32
  anemia: 0.32
  course-weeks: 0.25
  photophobia: 0.25
  red-eye: 0.22
  corneal-staining: 0.22
  follicular-hyperkeratosis: 0.22
  low-zinc: 0.22
  corneal-clouding: 0.2
  recurrent-infections: 0.18
  growth-delay: 0.18
  steatorrhea: 0.15
  course-days: 0.05
