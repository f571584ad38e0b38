# yaml-language-server: $schema=../../schema/disease.json
name: Infective endocarditis
synonyms:
  - acute bacterial endocarditis
  - bacterial endocarditis
  - endocarditis
  - infectious endocarditis
  - prosthetic valve endocarditis
  - subacute bacterial endocarditis
icd9cm: ["421", {code: "424.90", share: 0.5}]
findings:
  anemia: 0.5
  anorexia: 0.5
  apical-murmur: 0.5
  back-pain: 0.2
  bicuspid-aortic-valve: 0.025
  central-venous-catheter: 0.025
  cerebral-infarct: 0.025
  chills: 0.8
  clubbing: 0.025
  confusion: 0.025
  cough: 0.2
  course-days: 0.5
  course-months: 0.2
  course-weeks: 0.5
  crackles: 0.2
  dyspnea: 0.5
  early-diastolic-murmur: 0.2
  ecg-av-block: 0.025
  echo-aortic-regurgitation: 0.2
  echo-mitral-regurgitation: 0.2
  fatigue: 0.8
  fever: 0.985
  headache: 0.2
  heart-murmur: 0.8
  hemiparesis: 0.025
  hemoptysis: 0.025
  high-creatinine: 0.2
  high-crp: 0.8
  high-esr: 0.8
  high-fever: 0.2
  holosystolic-murmur: 0.5
  ill-appearance: 0.2
  injection-drug-use: 0.5
  janeway-lesions: 0.2
  joint-pain: 0.2
  known-valve-disease: 0.2
  known-viral-hepatitis: 0.025
  left-sternal-border-murmur: 0.2
  leukocytosis: 0.8
  low-complement: 0.025
  low-grade-fever: 0.2
  lung-cavity: 0.025
  luq-pain: 0.025
  malaise: 0.8
  marked-esr: 0.2
  microscopic-hematuria: 0.2
  multiple-lung-nodules: 0.2
  murmur-louder-with-inspiration: 0.2
  murmur-radiating-to-axilla: 0.2
  myalgia: 0.2
  new-murmur: 0.5
  night-sweats: 0.5
  on-dialysis: 0.025
  osler-nodes: 0.2
  petechiae: 0.2
  pleuritic-chest-pain: 0.2
  poor-dentition: 0.2
  positive-blood-culture: 0.985
  prior-rheumatic-fever: 0.025
  prosthetic-valve: 0.2
  proteinuria: 0.2
  pulmonary-infiltrate: 0.2
  rash: 0.2
  recent-dental-procedure: 0.2
  red-cell-casts: 0.025
  rheumatoid-factor: 0.2
  right-sided-valve-disease: 0.2
  rigors: 0.2
  roth-spots: 0.2
  splenic-infarct: 0.025
  splenomegaly: 0.2
  splinter-hemorrhages: 0.2
  staphylococcus-aureus: 0.5
  systemic-embolism: 0.2
  tachycardia: 0.5
  tachypnea: 0.2
  urologic-procedure: 0.025
  valve-vegetation: 0.8
  viridans-or-enterococcus: 0.5
  weight-loss: 0.2
