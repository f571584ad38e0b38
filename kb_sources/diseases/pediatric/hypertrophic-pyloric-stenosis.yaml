# yaml-language-server: $schema=../../schema/disease.json
name: Hypertrophic pyloric stenosis
synonyms: [pyloric stenosis, infantile hypertrophic pyloric stenosis, congenital pyloric stenosis]
mondo: MONDO:0001560
icd10cm: [Q40.0]
expected: 0.0001
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.04, to: 0.25}
sexes: {male: 4.5, female: 1}
urgency: urgent
course: acute
broader: gastric-outlet-obstruction
risks:
  formula-fed: 8
  macrolide-use: 5
  family-similar-illness: 3
  newborn: 25
  premature-birth: 1.5
findings:
  abdominal-distension: 0.17
  alkalemia: 0.4
  coffee-ground-emesis: 0.05
  constipation: 0.27
  course-days: 0.68
  course-hours: 0.1
  course-weeks: 0.22
  decreased-activity: 0.2
  dehydration: 0.48
  delayed-capillary-refill: 0.15
  delayed-gastric-emptying: 0.45
  distended-stomach: 0.52
  dry-mouth: 0.3
  epigastric-mass: 0.25
  failure-to-thrive: 0.45
  fewer-wet-diapers: 0.42
  fussiness: 0.42
  high-bicarbonate: 0.45
  high-bun: 0.18
  hungry-after-vomiting: 0.68
  hypersomnia: 0.1
  hypochloremia: 0.42
  hypokalemia: 0.22
  hyponatremia: 0.14
  jaundice: 0.06
  lethargy: 0.17
  low-urine-chloride: 0.4
  olive-mass: 0.38
  poor-feeding: 0.1
  postprandial-vomiting: 0.88
  progressive-course: 0.55
  projectile-vomiting: 0.85
  pyloric-narrowing: 0.7
  regurgitation: 0.4
  spitting-up: 0.38
  sunken-fontanelle: 0.22
  tachycardia: 0.25
  thickened-pylorus: 0.95
  thin-habitus: 0.15
  unconjugated-hyperbilirubinemia: 0.1
  visible-peristalsis: 0.27
  vomiting: 0.95
  weight-loss: 0.48
