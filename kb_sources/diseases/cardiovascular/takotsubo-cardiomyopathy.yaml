# yaml-language-server: $schema=../../schema/disease.json
name: Takotsubo cardiomyopathy
synonyms: [apical ballooning syndrome, broken heart syndrome, stress cardiomyopathy, stress-induced cardiomyopathy, takotsubo syndrome]
mondo: MONDO:0019018
icd10cm: [I51.81]
icd9cm: ["429.83"]
expected: 0.00012
ages: {"<15": 0.005, 15-44: 0.15, 45-64: 1.2, 65+: 3.3}
usual_ages: {from: 44, to: 87}
sexes: {male: 1, female: 8}
urgency: emergency
course: acute
causes:
  atrial-fibrillation: 0.06
  cardiogenic-shock: 0.08
  congestive-heart-failure: 0.2
risks:
  acute-emotional-shock: 40
  bereavement: 12
  known-anxiety: 2
  known-depression: 1.6
  postmenopausal: 4
  psychosocial-stress: 4
  recent-sepsis: 4
  recent-surgery: 3
  traumatic-event: 4
findings:
  acute-distress: 0.17
  anxiety: 0.42
  apical-ballooning: 0.85
  bibasilar-crackles: 0.17
  chest-pain: 0.75
  chest-pain-at-rest: 0.4
  chest-pain-radiating-to-arm-or-jaw: 0.17
  chest-pain-radiating-to-back: 0.03
  chest-tightness: 0.28
  course-days: 0.13
  course-hours: 0.85
  course-weeks: 0.02
  dizziness: 0.17
  dyspnea: 0.42
  ecg-long-qt: 0.42
  ecg-regional-st-elevation: 0.42
  ecg-t-wave-inversion: 0.42
  ecg-torsades: 0.02
  generalized-weakness: 0.12
  high-bnp: 0.66
  high-ck: 0.17
  high-troponin: 0.9
  hypotension: 0.17
  hypoxemia: 0.17
  intracardiac-thrombus: 0.03
  jugular-venous-distension: 0.03
  low-ejection-fraction: 0.82
  nausea: 0.17
  orthopnea: 0.03
  palpitations: 0.17
  pressure-chest-pain: 0.42
  presyncope: 0.08
  pulmonary-edema: 0.17
  regional-wall-motion-abnormality: 0.92
  s3-gallop: 0.17
  severe-chest-pain: 0.17
  shock: 0.08
  substernal-chest-pain: 0.66
  sudden-chest-pain: 0.42
  sudden-dyspnea: 0.17
  sudden-onset: 0.42
  sweating: 0.17
  syncope: 0.07
  systolic-anterior-motion: 0.03
  systolic-murmur: 0.17
  tachycardia: 0.42
  tachypnea: 0.17
  unilateral-chest-pain: 0.17
  unobstructed-coronaries: 0.88
  ventricular-arrhythmia: 0.03
  vomiting: 0.08
