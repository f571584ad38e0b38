# yaml-language-server: $schema=../../schema/disease.json
name: MELAS
synonyms: [MELAS syndrome, mitochondrial encephalomyopathy with lactic acidosis and stroke-like episodes, mitochondrial encephalomyopathy]
mondo: MONDO:0010789
icd10cm: [E88.41]
prior: 0.000003
ages: {"<15": 1.5, 15-44: 1.6, 45-64: 0.4, 65+: 0.05}
urgency: urgent
course: relapsing
risks:
  family-hearing-loss: 10
  family-diabetes: 2
  family-neurologic-disease: 5
  known-diabetes: 2
  known-epilepsy: 6
  known-migraine: 2
findings:
  mitochondrial-dna-mutation: 0.94
  stroke-like-lesions: 0.88
  high-lactate: 0.88
  csf-high-lactate: 0.82
  ragged-red-fibers: 0.78
  seizure: 0.78
  headache: 0.62
  sensorineural-hearing-loss: 0.62
  short-stature: 0.55
  cognitive-decline: 0.52
  epileptiform-eeg: 0.52
  exercise-intolerance: 0.5
  muscle-weakness: 0.48
  relapsing-deficits: 0.48
  vomiting: 0.45
  confusion: 0.45
  thin-habitus: 0.45
  cerebral-atrophy: 0.42
  focal-seizure: 0.4
  hemiparesis: 0.38
  homonymous-hemianopia: 0.38
  course-days: 0.35
  course-months: 0.35
  basal-ganglia-calcification: 0.35
  high-ck: 0.32
  aphasia: 0.3
  hyperglycemia: 0.3
  cerebellar-atrophy: 0.3
  ataxia: 0.25
  cortical-blindness: 0.2
  ecg-lvh: 0.2
  course-hours: 0.18
  course-weeks: 0.12
  psychosis: 0.12
  ecg-preexcitation: 0.1
  ptosis: 0.1
