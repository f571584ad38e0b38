# yaml-language-server: $schema=../../schema/disease.json
name: Growth hormone deficiency
synonyms: [GHD, pituitary dwarfism, isolated growth hormone deficiency, somatotropin deficiency]
icd10cm: [E23.0]
expected: 0.00001
ages: {"<15": 5, 15-44: 0.6, 45-64: 0.2, 65+: 0.1}
usual_ages: {from: 2, to: 45}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
broader: hypopituitarism
risks:
  known-pituitary-disease: 40
  neck-radiation: 20
  prior-brain-injury: 5
  consanguinity: 3
  birth-asphyxia: 3
findings:
  absent-puberty: 0.22
  central-obesity: 0.35
  course-months: 0.95
  delayed-bone-age: 0.78
  depressed-mood: 0.08
  doll-like-face: 0.28
  dry-skin: 0.14
  dysmorphic-features: 0.3
  exercise-intolerance: 0.15
  failed-gh-stimulation: 0.95
  failure-to-thrive: 0.3
  fatigue: 0.25
  flat-nasal-bridge: 0.18
  frontal-bossing: 0.22
  growth-delay: 0.85
  headache: 0.08
  high-cholesterol: 0.2
  high-triglycerides: 0.14
  hypoglycemia: 0.12
  low-bone-density: 0.25
  low-igf-1: 0.85
  micropenis: 0.1
  muscle-weakness: 0.15
  pituitary-mass: 0.08
  pituitary-stalk-lesion: 0.22
  poor-concentration: 0.1
  prolonged-neonatal-jaundice: 0.07
  short-stature: 0.85
  small-hands-feet: 0.12
  small-pituitary: 0.4
  suprasellar-mass: 0.07
  symptoms-since-childhood: 0.5
  unerupted-tooth: 0.12
