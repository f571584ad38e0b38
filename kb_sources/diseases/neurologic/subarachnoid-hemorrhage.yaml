# yaml-language-server: $schema=../../schema/disease.json
name: Subarachnoid hemorrhage
synonyms:
  - aneurysmal subarachnoid hemorrhage
  - ruptured berry aneurysm
  - ruptured cerebral aneurysm
  - SAH
mondo: MONDO:0005099
icd10cm: [I60]
icd9cm: ["430"]
urgency: emergency
course: acute
causes:
  hypertensive-emergency: 0.1
  intracerebral-hemorrhage: 0.15
  syndrome-of-inappropriate-antidiuresis: 0.1
  takotsubo-cardiomyopathy: 0.03
risks:
  family-aneurysm: 9
  family-kidney-disease: 1.5
  family-stroke: 1.4
  family-sudden-death: 2
  heavy-alcohol-use: 1.9
  heavy-smoking: 2.4
  known-connective-tissue-disorder: 6
  known-hypertension: 1.5
  known-polycystic-kidneys: 12
  medication-nonadherence: 1.4
  recent-intercourse: 3
  smoking: 1.9
  stimulant-use: 3
  strenuous-exercise: 8
findings:
  acute-distress: 0.5
  agitation: 0.2
  altered-mental-status: 0.5
  babinski-sign: 0.025
  back-pain: 0.025
  bilateral-headache: 0.5
  blurred-vision: 0.2
  bradycardia: 0.025
  cerebral-aneurysm: 0.8
  coma: 0.2
  confusion: 0.2
  course-days: 0.2
  course-hours: 0.8
  cranial-nerve-palsy: 0.2
  csf-high-pressure: 0.5
  csf-high-protein: 0.5
  csf-pleocytosis: 0.2
  csf-red-cells: 0.985
  dilated-pupil: 0.2
  diplopia: 0.025
  dizziness: 0.2
  ecg-long-qt: 0.025
  ecg-t-wave-inversion: 0.025
  elevated-blood-pressure: 0.8
  focal-deficit: 0.2
  headache: 0.985
  hemiparesis: 0.025
  hyperreflexia: 0.025
  hyponatremia: 0.2
  kernig-brudzinski: 0.2
  lethargy: 0.5
  leukocytosis: 0.2
  low-grade-fever: 0.2
  nausea: 0.8
  neck-pain: 0.2
  neck-stiffness: 0.8
  occipital-headache: 0.2
  ophthalmoplegia: 0.025
  papilledema: 0.025
  phonophobia: 0.025
  photophobia: 0.5
  postictal-state: 0.025
  ptosis: 0.025
  recurrent-headache: 0.025
  retinal-hemorrhages: 0.2
  seizure: 0.2
  severe-headache: 0.985
  severe-hypertension: 0.2
  subarachnoid-blood: 0.985
  sudden-onset: 0.8
  sweating: 0.025
  syncope: 0.2
  tachycardia: 0.025
  thunderclap-headache: 0.8
  ventriculomegaly: 0.2
  vomiting: 0.8
  xanthochromia: 0.8
