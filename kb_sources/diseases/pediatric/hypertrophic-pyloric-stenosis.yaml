# yaml-language-server: $schema=../../schema/disease.json
name: Hypertrophic pyloric stenosis
synonyms: [pyloric stenosis, infantile hypertrophic pyloric stenosis, congenital pyloric stenosis]
mondo: MONDO:0001560
icd10cm: [Q40.0]
prior: 0.0001
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
sexes: {male: 4.5, female: 1}
urgency: urgent
course: acute
risks:
  formula-fed: 8
  macrolide-use: 5
  family-similar-illness: 3
  newborn: 25
  premature-birth: 1.5
findings:
  vomiting: 0.95
  thickened-pylorus: 0.95
  postprandial-vomiting: 0.88
  projectile-vomiting: 0.85
  pyloric-narrowing: 0.7
  course-days: 0.68
  hungry-after-vomiting: 0.68
  progressive-course: 0.55
  distended-stomach: 0.52
  weight-loss: 0.48
  dehydration: 0.48
  failure-to-thrive: 0.45
  high-bicarbonate: 0.45
  fewer-wet-diapers: 0.42
  fussiness: 0.42
  hypochloremia: 0.42
  alkalemia: 0.4
  low-urine-chloride: 0.4
  spitting-up: 0.38
  olive-mass: 0.38
  constipation: 0.27
  visible-peristalsis: 0.27
  tachycardia: 0.25
  course-weeks: 0.22
  sunken-fontanelle: 0.22
  hypokalemia: 0.22
  high-bun: 0.18
  lethargy: 0.17
  hyponatremia: 0.14
  course-hours: 0.1
  jaundice: 0.06
  coffee-ground-emesis: 0.05
