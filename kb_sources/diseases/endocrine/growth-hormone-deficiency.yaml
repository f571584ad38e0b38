# yaml-language-server: $schema=../../schema/disease.json
name: Growth hormone deficiency
synonyms: [GHD, pituitary dwarfism, isolated growth hormone deficiency, somatotropin deficiency]
icd10cm: []
prior: 0.00001
ages: {"<15": 5, 15-44: 0.6, 45-64: 0.2, 65+: 0.1}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
risks:
  known-pituitary-disease: 40
  neck-radiation: 20
  prior-brain-injury: 5
  consanguinity: 3
  birth-asphyxia: 3
findings:
  course-months: 0.95
  failed-gh-stimulation: 0.95
  short-stature: 0.85
  growth-delay: 0.85
  low-igf-1: 0.85
  delayed-bone-age: 0.78
  small-pituitary: 0.4
  central-obesity: 0.35
  doll-like-face: 0.28
  fatigue: 0.25
  low-bone-density: 0.25
  frontal-bossing: 0.22
  absent-puberty: 0.22
  pituitary-stalk-lesion: 0.22
  high-cholesterol: 0.2
  flat-nasal-bridge: 0.18
  exercise-intolerance: 0.15
  hypoglycemia: 0.12
  small-hands-feet: 0.12
  micropenis: 0.1
  depressed-mood: 0.08
  prolonged-neonatal-jaundice: 0.07
  suprasellar-mass: 0.07
