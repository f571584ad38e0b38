# yaml-language-server: $schema=../../schema/disease.json
name: Cerebral palsy
synonyms: [spastic diplegia, spastic cerebral palsy, dyskinetic cerebral palsy, hemiplegic cerebral palsy, Little disease]
mondo: MONDO:0006497
icd10cm: [G80]
prior: 0.0001
ages: {"<15": 5, 15-44: 0.9, 45-64: 0.25, 65+: 0.06}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
risks:
  premature-birth: 12
  low-birth-weight: 15
  birth-asphyxia: 40
  maternal-infection: 4
  prior-brain-injury: 10
  neonatal-jaundice: 3
findings:
  course-months: 0.95
  motor-delay: 0.9
  developmental-delay: 0.85
  increased-tone: 0.82
  spasticity: 0.8
  symptoms-since-childhood: 0.78
  hyperreflexia: 0.75
  gait-disturbance: 0.72
  babinski-sign: 0.52
  speech-delay: 0.52
  spastic-gait: 0.48
  leg-weakness: 0.45
  persistent-primitive-reflexes: 0.45
  periventricular-leukomalacia: 0.45
  toe-walking: 0.42
  joint-contractures: 0.42
  intellectual-disability: 0.42
  dysarthria: 0.35
  constipation: 0.35
  hemiparesis: 0.32
  limited-hip-abduction: 0.32
  seizure: 0.32
  eye-misalignment: 0.32
  drooling: 0.3
  poor-feeding: 0.3
  unable-to-walk: 0.28
  dysphagia: 0.27
  early-hand-preference: 0.25
  hypotonia: 0.25
  failure-to-thrive: 0.25
  dystonia: 0.22
  scoliosis: 0.22
  microcephaly: 0.22
  ventriculomegaly: 0.22
  hypoxic-brain-injury: 0.2
  brain-malformation: 0.1
  chorea: 0.09
  ataxia: 0.07
