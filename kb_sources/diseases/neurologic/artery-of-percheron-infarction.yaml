# yaml-language-server: $schema=../../schema/disease.json
name: Artery of Percheron infarction
synonyms: [bilateral paramedian thalamic stroke, artery of Percheron stroke, artery of Percheron occlusion]
icd10cm: [I63]
expected: 0.0000012
ages: {"<15": 0.02, 15-44: 0.4, 45-64: 1.2, 65+: 2.3}
usual_ages: {from: 32, to: 87}
sexes: {male: 1.2, female: 1}
urgency: emergency
course: acute
broader: ischemic-stroke
risks:
  known-atrial-fibrillation: 3
  known-diabetes: 1.6
  known-hypertension: 2
  smoking: 1.5
findings:
  altered-mental-status: 0.92
  apathy: 0.2
  aphasia: 0.15
  ataxia: 0.22
  babinski-sign: 0.2
  bilateral-thalamic-lesions: 0.95
  brainstem-lesion: 0.5
  cerebral-infarct: 0.9
  coma: 0.42
  confusion: 0.38
  course-days: 0.16
  course-hours: 0.82
  course-weeks: 0.02
  diplopia: 0.25
  dizziness: 0.22
  dysarthria: 0.35
  ecg-atrial-fibrillation: 0.17
  echo-atrial-shunt: 0.13
  elevated-blood-pressure: 0.48
  fluctuating-cognition: 0.22
  hemiparesis: 0.25
  hypersomnia: 0.45
  lethargy: 0.58
  memory-loss: 0.45
  ptosis: 0.25
  restricted-diffusion: 0.8
  sluggish-pupils: 0.27
  sudden-onset: 0.75
  third-nerve-signs: 0.3
  vertical-gaze-palsy: 0.55
