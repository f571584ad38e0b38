# yaml-language-server: $schema=../../schema/disease.json
name: Phenylketonuria
synonyms: [PKU, phenylalanine hydroxylase deficiency, hyperphenylalaninemia]
mondo: MONDO:0009861
icd10cm: [E70.0, E70.1]
prior: 0.000001
ages: {"<15": 8, 15-44: 0.4, 45-64: 0.05, 65+: 0.01}
urgency: routine
course: chronic
risks:
  consanguinity: 15
  immigrant: 3
  family-developmental-disorder: 5
findings:
  high-phenylalanine: 0.95
  course-months: 0.82
  abnormal-newborn-screen: 0.62
  developmental-delay: 0.58
  fair-skin: 0.55
  intellectual-disability: 0.52
  speech-delay: 0.48
  abnormal-organic-acids: 0.45
  musty-odor: 0.42
  leukoencephalopathy: 0.38
  motor-delay: 0.35
  hyperactivity: 0.35
  microcephaly: 0.32
  epileptiform-eeg: 0.3
  eczematous-rash: 0.27
  irritability: 0.27
  hyperreflexia: 0.27
  albinism: 0.25
  seizure: 0.25
  social-communication-deficit: 0.22
  tremor: 0.2
  increased-tone: 0.2
  aggression: 0.17
  vomiting: 0.17
  course-weeks: 0.07
  course-days: 0.03
