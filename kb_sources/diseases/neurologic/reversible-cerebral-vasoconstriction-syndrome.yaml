# yaml-language-server: $schema=../../schema/disease.json
name: Reversible cerebral vasoconstriction syndrome
synonyms:
  - RCVS
  - Call-Fleming syndrome
  - postpartum cerebral angiopathy
  - benign angiopathy of the CNS
mondo: MONDO:0017291
icd10cm: [I67.841]
expected: 0.000015
ages: {"<15": 0.08, 15-44: 1.5, 45-64: 1.7, 65+: 0.25}
usual_ages: {from: 23, to: 65}
sexes: {male: 1, female: 3}
urgency: emergency
course: acute
causes:
  ischemic-stroke: 0.12
  posterior-reversible-encephalopathy-syndrome: 0.12
risks:
  cannabis-use: 4
  decongestant-use: 10
  known-migraine: 3
  postpartum: 20
  ssri-use: 3
  stimulant-use: 5
  vasoconstrictor-drug-use: 15
findings:
  agitation: 0.12
  anorexia: 0.25
  anxiety: 0.2
  aphasia: 0.07
  ataxia: 0.05
  bilateral-headache: 0.52
  blurred-vision: 0.2
  cerebral-artery-beading: 0.9
  cerebral-infarct: 0.16
  cervical-artery-flap: 0.08
  confusion: 0.12
  convexity-subarachnoid-blood: 0.28
  cortical-blindness: 0.05
  cough-headache: 0.2
  course-days: 0.55
  course-hours: 0.38
  course-weeks: 0.07
  dizziness: 0.17
  dysarthria: 0.07
  elevated-blood-pressure: 0.48
  episodic-course: 0.45
  exertional-headache: 0.35
  focal-deficit: 0.22
  generalized-seizure: 0.09
  hemiparesis: 0.12
  homonymous-hemianopia: 0.06
  hyperreflexia: 0.14
  lobar-hemorrhage: 0.11
  multifocal-infarcts: 0.1
  nausea: 0.5
  neck-pain: 0.17
  neck-stiffness: 0.1
  occipital-headache: 0.35
  paresthesia: 0.1
  phonophobia: 0.18
  photophobia: 0.32
  posterior-vasogenic-edema: 0.16
  recurrent-thunderclap: 0.72
  seizure: 0.12
  severe-headache: 0.95
  severe-hypertension: 0.2
  sudden-onset: 0.72
  symptoms-resolved: 0.3
  throbbing-headache: 0.35
  thunderclap-headache: 0.9
  transient-deficit: 0.1
  visual-disturbance: 0.25
  vomiting: 0.38
  bleeding-tendency: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leukoencephalopathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
