# yaml-language-server: $schema=../../schema/disease.json
name: Hypertensive urgency
synonyms: [severe asymptomatic hypertension, markedly elevated blood pressure, uncontrolled severe hypertension]
mondo: MONDO:1030007
icd10cm: [I16.0]
expected: 0.0004
ages: {"<15": 0.01, 15-44: 0.5, 45-64: 1.6, 65+: 2}
usual_ages: {from: 33, to: 86}
urgency: urgent
course: acute
broader: essential-hypertension
risks:
  african-ancestry: 2
  decongestant-use: 3
  high-salt-diet: 2.5
  known-kidney-disease: 2
  medication-nonadherence: 8
  nsaid-use: 1.4
  psychosocial-stress: 2
findings:
  antihypertensive-use: 0.4
  anxiety: 0.22
  band-like-headache: 0.08
  bilateral-headache: 0.15
  blurred-vision: 0.12
  chest-tightness: 0.12
  course-days: 0.35
  course-hours: 0.55
  course-months: 0.03
  course-weeks: 0.07
  dizziness: 0.3
  dyspnea: {rate: 0.196, source: NHAMCS 2016-2021 without 2019, n: 47}  # written as 0.12
  ecg-lvh: 0.22
  ecg-nonspecific-st-t: 0.15
  epistaxis: 0.12
  fatigue: 0.12
  flushing: 0.06
  headache: 0.45
  high-creatinine: 0.12
  frontal-headache: 0.08
  hypertensive-retinopathy: 0.15
  incidental-presentation: 0.3
  known-hypertension: 0.82
  nausea: 0.12
  insomnia: 0.08
  occipital-headache: 0.15
  malaise: 0.12
  morning-headache: 0.06
  palpitations: 0.12
  neck-pain: 0.06
  proteinuria: 0.12
  severe-hypertension: {rate: 0.852, source: NHAMCS 2016-2021 without 2019, n: 47}  # written as 0.95
  paresthesia: 0.06
  throbbing-headache: 0.12
  resistant-hypertension: 0.12
  severe-headache: 0.07
  tinnitus: 0.05
  worse-with-stress: 0.1
  chest-pain: {rate: 0.225, source: NHAMCS 2016-2021 without 2019, n: 47}  # added by counting
  elevated-blood-pressure: {rate: 0.988, source: NHAMCS 2016-2021 without 2019, n: 47}  # added by counting
