# yaml-language-server: $schema=../../schema/disease.json
name: Cerebral palsy
synonyms: [spastic diplegia, spastic cerebral palsy, dyskinetic cerebral palsy, hemiplegic cerebral palsy, Little disease]
mondo: MONDO:0006497
icd10cm: [G80]
expected: 0.0001
ages: {"<15": 5, 15-44: 0.9, 45-64: 0.25, 65+: 0.06}
usual_ages: {from: 0.4, to: 5}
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
  ataxia: 0.07
  babinski-sign: 0.52
  basal-ganglia-signal: 0.12
  brain-malformation: 0.1
  cerebral-atrophy: 0.25
  chorea: 0.09
  constipation: 0.35
  course-months: 0.95
  developmental-delay: 0.85
  drooling: 0.3
  dysarthria: 0.35
  dysphagia: 0.27
  dystonia: 0.22
  early-hand-preference: 0.25
  epileptiform-eeg: 0.3
  eye-misalignment: 0.32
  failure-to-thrive: 0.25
  gait-disturbance: 0.72
  hand-clumsiness: 0.45
  hearing-loss: 0.08
  hemiparesis: 0.32
  hip-pain: 0.15
  hyperreflexia: 0.75
  hypotonia: 0.25
  hypoxic-brain-injury: 0.2
  increased-tone: 0.82
  intellectual-disability: 0.42
  joint-contractures: 0.42
  learning-difficulty: 0.4
  leg-length-difference: 0.15
  leg-weakness: 0.45
  limited-hip-abduction: 0.32
  microcephaly: 0.22
  motor-delay: 0.9
  muscle-atrophy: 0.25
  periventricular-leukomalacia: 0.45
  persistent-primitive-reflexes: 0.45
  poor-feeding: 0.3
  recurrent-falls: 0.25
  reduced-visual-acuity: 0.2
  scoliosis: 0.22
  seizure: 0.32
  spastic-gait: 0.48
  spasticity: 0.8
  speech-delay: 0.52
  symptoms-since-childhood: 0.78
  toe-walking: 0.42
  unable-to-walk: 0.28
  urinary-incontinence: 0.25
  ventriculomegaly: 0.22
