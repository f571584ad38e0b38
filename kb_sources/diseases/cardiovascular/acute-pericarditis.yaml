# yaml-language-server: $schema=../../schema/disease.json
name: Acute pericarditis
synonyms: [fibrinous pericarditis, idiopathic pericarditis, pericarditis, recurrent pericarditis, uremic pericarditis, viral pericarditis]
icd10cm: [I30]
icd9cm: ["411.0", "420", {code: "423.9", share: 0.3}]
expected: 0.0005
ages: {"<15": 0.15, 15-44: 1.2, 45-64: 1, 65+: 0.8}
usual_ages: {from: 18, to: 75}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
causes:
  atrial-fibrillation: 0.04
  cardiac-tamponade: 0.03
  constrictive-pericarditis: 0.02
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
  recent-covid: 3
  recent-diarrheal-illness: 3
  recent-myocardial-infarction: 6
  recent-respiratory-infection: 8
  recent-sore-throat: 3
  recent-viral-illness: 5
findings:
  ana-positive: 0.03
  anemia: 0.03
  anxiety: 0.03
  cardiomegaly: 0.03
  chest-pain: 0.95
  chest-pain-at-rest: 0.17
  chest-pain-radiating-to-arm-or-jaw: 0.17
  chest-pain-radiating-to-back: 0.12
  chest-pain-with-movement: 0.15
  chest-tightness: 0.1
  chills: 0.1
  cough: 0.2
  course-days: 0.5
  course-hours: 0.38
  course-months: 0.02
  course-weeks: 0.1
  dry-cough: 0.17
  dyspnea: 0.17
  ecg-diffuse-st-elevation: 0.55
  ecg-low-voltage: 0.03
  ecg-nonspecific-st-t: 0.17
  ecg-pr-depression: 0.35
  ecg-t-wave-inversion: 0.17
  exercise-intolerance: 0.08
  exertional-dyspnea: 0.1
  fatigue: 0.3
  fever: 0.35
  flu-like-illness: 0.17
  high-bun: 0.06
  high-creatinine: 0.06
  high-crp: 0.66
  high-esr: 0.66
  high-troponin: 0.17
  insomnia: 0.1
  joint-pain: 0.03
  late-gadolinium-enhancement: 0.15
  left-pleural-effusion: 0.03
  leukocytosis: 0.42
  low-grade-fever: 0.25
  malaise: 0.3
  muffled-heart-sounds: 0.03
  myalgia: 0.17
  nausea: 0.03
  neck-pain: 0.1
  nsaid-response: 0.17
  odynophagia: 0.06
  pain-relieved-leaning-forward: 0.6
  pain-worse-supine: 0.66
  palpitations: 0.12
  pericardial-effusion: 0.42
  pericardial-rub: 0.33
  pleuritic-chest-pain: 0.66
  pressure-chest-pain: 0.08
  severe-chest-pain: 0.17
  shallow-breathing: 0.15
  sharp-chest-pain: 0.66
  shoulder-pain: 0.17
  sore-throat: 0.03
  substernal-chest-pain: 0.55
  sudden-chest-pain: 0.17
  sudden-onset: 0.17
  sweating: 0.1
  tachycardia: 0.3
  tachypnea: 0.17
  trapezius-ridge-pain: 0.22
  unilateral-chest-pain: 0.3
  upper-back-pain: 0.06
  uremic-signs: 0.03
  very-high-creatinine: 0.03
