# yaml-language-server: $schema=../../schema/disease.json
name: Acute pericarditis
synonyms:
  - Dressler syndrome
  - fibrinous pericarditis
  - pericarditis
  - post-cardiac injury syndrome
  - uremic pericarditis
  - viral pericarditis
icd10cm: [I30]
icd9cm: ["411.0", "420", {code: "423.9", share: 0.3}]
urgency: urgent
course: acute
causes:
  atrial-fibrillation: 0.04
  cardiac-tamponade: 0.03
  myocarditis: 0.12
risks:
  chest-radiation: 5
  known-cancer: 1.5
  known-kidney-disease: 2.5
  known-lupus: 8
  known-rheumatoid-arthritis: 2.5
  on-dialysis: 8
  prior-cardiac-surgery: 4
  prior-myocardial-infarction: 1.5
  prior-pericarditis: 50
  prior-tuberculosis: 3
  recent-arterial-procedure: 4
  recent-diarrheal-illness: 3
  recent-respiratory-infection: 8
  recent-sore-throat: 3
findings:
  ana-positive: 0.025
  anemia: 0.025
  anxiety: 0.025
  cardiomegaly: 0.025
  chest-pain: 0.985
  chest-pain-at-rest: 0.2
  chest-pain-radiating-to-arm-or-jaw: 0.2
  chest-pain-radiating-to-back: 0.025
  chills: 0.025
  cough: 0.2
  course-days: 0.5
  course-hours: 0.5
  course-weeks: 0.025
  dry-cough: 0.2
  dyspnea: 0.2
  ecg-diffuse-st-elevation: 0.8
  ecg-low-voltage: 0.025
  ecg-nonspecific-st-t: 0.2
  ecg-pr-depression: 0.5
  ecg-t-wave-inversion: 0.2
  fatigue: 0.2
  fever: 0.5
  flu-like-illness: 0.2
  high-bun: 0.2
  high-creatinine: 0.2
  high-crp: 0.8
  high-esr: 0.8
  high-troponin: 0.2
  joint-pain: 0.025
  left-pleural-effusion: 0.025
  leukocytosis: 0.5
  low-grade-fever: 0.2
  malaise: 0.2
  muffled-heart-sounds: 0.025
  myalgia: 0.2
  nausea: 0.025
  neck-pain: 0.025
  nsaid-response: 0.2
  odynophagia: 0.025
  pain-relieved-leaning-forward: 0.8
  pain-worse-supine: 0.8
  palpitations: 0.025
  pericardial-effusion: 0.5
  pericardial-rub: 0.8
  pleuritic-chest-pain: 0.8
  pressure-chest-pain: 0.025
  rhinorrhea: 0.025
  severe-chest-pain: 0.2
  shallow-breathing: 0.025
  sharp-chest-pain: 0.8
  shoulder-pain: 0.2
  sore-throat: 0.025
  substernal-chest-pain: 0.5
  sudden-chest-pain: 0.2
  sudden-onset: 0.2
  sweating: 0.025
  tachycardia: 0.5
  tachypnea: 0.2
  trapezius-ridge-pain: 0.2
  unilateral-chest-pain: 0.2
  uremic-signs: 0.025
  very-high-creatinine: 0.025
