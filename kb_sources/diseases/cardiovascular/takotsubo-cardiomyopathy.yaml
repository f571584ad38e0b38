# yaml-language-server: $schema=../../schema/disease.json
name: Takotsubo cardiomyopathy
synonyms:
  - apical ballooning syndrome
  - broken heart syndrome
  - stress cardiomyopathy
  - stress-induced cardiomyopathy
  - takotsubo syndrome
mondo: MONDO:0019018
icd10cm: [I51.81]
icd9cm: ["429.83"]
urgency: emergency
course: acute
causes:
  atrial-fibrillation: 0.06
  congestive-heart-failure: 0.2
risks:
  acute-emotional-shock: 40
  known-anxiety: 2
  known-depression: 1.6
  postmenopausal: 4
  psychosocial-stress: 4
  recent-sepsis: 4
  recent-surgery: 3
findings:
  acute-distress: 0.2
  anxiety: 0.5
  apical-ballooning: 0.985
  bibasilar-crackles: 0.2
  chest-pain: 0.8
  chest-pain-at-rest: 0.2
  chest-pain-radiating-to-arm-or-jaw: 0.2
  chest-pain-radiating-to-back: 0.025
  chest-tightness: 0.2
  course-days: 0.025
  course-hours: 0.985
  dizziness: 0.2
  dyspnea: 0.5
  ecg-long-qt: 0.5
  ecg-regional-st-elevation: 0.5
  ecg-t-wave-inversion: 0.5
  high-bnp: 0.8
  high-ck: 0.2
  high-troponin: 0.8
  hypotension: 0.2
  hypoxemia: 0.2
  jugular-venous-distension: 0.025
  low-ejection-fraction: 0.8
  nausea: 0.2
  orthopnea: 0.025
  palpitations: 0.2
  pressure-chest-pain: 0.5
  pulmonary-edema: 0.2
  regional-wall-motion-abnormality: 0.8
  s3-gallop: 0.2
  severe-chest-pain: 0.2
  shock: 0.025
  substernal-chest-pain: 0.8
  sudden-chest-pain: 0.5
  sudden-dyspnea: 0.2
  sudden-onset: 0.5
  sweating: 0.2
  syncope: 0.025
  systolic-anterior-motion: 0.025
  systolic-murmur: 0.2
  tachycardia: 0.5
  tachypnea: 0.2
  unilateral-chest-pain: 0.2
  unobstructed-coronaries: 0.985
  ventricular-arrhythmia: 0.025
  vomiting: 0.025
