# yaml-language-server: $schema=../../schema/disease.json
name: Posterior reversible encephalopathy syndrome
synonyms:
  - PRES
  - reversible posterior leukoencephalopathy syndrome
  - RPLS
  - posterior leukoencephalopathy
mondo: MONDO:0044033
icd10cm: [I67.83]
expected: 0.00003
ages: {"<15": 0.5, 15-44: 1.3, 45-64: 1.3, 65+: 0.8}
usual_ages: {from: 14, to: 73}
sexes: {male: 1, female: 2.2}
urgency: emergency
course: acute
risks:
  calcineurin-inhibitor-use: 40
  chemotherapy: 8
  immunosuppressant-use: 5
  known-hypertension: 2
  known-kidney-disease: 5
  known-lupus: 12
  late-pregnancy: 6
  on-dialysis: 8
  postpartum: 15
  prior-transplant: 15
  recent-sepsis: 4
  vegf-inhibitor-use: 40
findings:
  agitation: 0.14
  altered-mental-status: 0.7
  anemia: 0.35
  anorexia: 0.15
  aphasia: 0.07
  ataxia: 0.08
  babinski-sign: 0.14
  basal-ganglia-signal: 0.15
  bilateral-vision-loss: 0.18
  blurred-vision: 0.28
  brainstem-lesion: 0.17
  cerebral-artery-beading: 0.14
  cerebral-infarct: 0.14
  cerebral-microbleeds: 0.25
  coma: 0.08
  confusion: 0.5
  cortical-blindness: 0.18
  course-days: 0.25
  course-hours: 0.72
  course-weeks: 0.03
  csf-high-protein: 0.38
  diplopia: 0.05
  dizziness: 0.15
  edema: 0.22
  eeg-slowing: 0.5
  elevated-blood-pressure: 0.82
  epileptiform-eeg: 0.25
  focal-seizure: 0.2
  generalized-seizure: 0.55
  headache: 0.55
  hemiparesis: 0.11
  high-creatinine: 0.38
  high-ldh: 0.22
  homonymous-hemianopia: 0.09
  hyperreflexia: 0.2
  hypertensive-retinopathy: 0.14
  hypoalbuminemia: 0.3
  hypomagnesemia: 0.15
  intracranial-hemorrhage: 0.14
  lethargy: 0.32
  nausea: 0.3
  occipital-headache: 0.22
  papilledema: 0.08
  photopsia: 0.08
  posterior-vasogenic-edema: 0.92
  postictal-state: 0.28
  prolonged-seizure: 0.1
  proteinuria: 0.25
  seizure: 0.72
  severe-headache: 0.32
  severe-hypertension: 0.62
  small-vessel-white-matter-disease: 0.3
  subcortical-u-fiber-lesions: 0.25
  sudden-onset: 0.42
  symptoms-resolved: 0.22
  tachycardia: 0.3
  thrombocytopenia: 0.2
  thunderclap-headache: 0.06
  tongue-biting: 0.14
  vision-loss: 0.32
  visual-disturbance: 0.42
  visual-hallucinations: 0.06
  vomiting: 0.3
