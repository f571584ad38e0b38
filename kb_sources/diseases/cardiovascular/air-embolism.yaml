# yaml-language-server: $schema=../../schema/disease.json
name: Air embolism
synonyms: [cerebral air embolism, venous air embolism, gas embolism, carbon dioxide embolism]
icd10cm: [T79.0, T80.0]
expected: 0.0000015
ages: {"<15": 0.25, 15-44: 0.7, 45-64: 1.3, 65+: 1.7}
usual_ages: {from: 17, to: 84}
urgency: emergency
course: acute
causes:
  cardiac-arrest: 0.2
  ischemic-stroke: 0.35
risks:
  central-venous-catheter: 18
  general-anesthesia: 8
  on-dialysis: 4
  recent-endoscopy: 12
  recent-surgery: 4
  scuba-dive: 20
findings:
  altered-mental-status: 0.62
  aphasia: 0.12
  bradycardia: 0.18
  cardiac-arrest: 0.2
  cerebral-edema: 0.18
  cerebral-infarct: 0.38
  chest-pain: 0.13
  coma: 0.28
  course-days: 0.05
  course-hours: 0.94
  course-weeks: 0.01
  cyanosis: 0.15
  dyspnea: 0.32
  ecg-st-elevation: 0.15
  echo-atrial-shunt: 0.15
  hemiparesis: 0.4
  high-troponin: 0.15
  hypocapnia: 0.2
  hypotension: 0.48
  hypoxemia: 0.58
  intracranial-air: 0.45
  intravascular-air: 0.82
  restricted-diffusion: 0.3
  right-heart-strain: 0.15
  seizure: 0.22
  sudden-onset: 0.88
  tachycardia: 0.38
  tachypnea: 0.27
