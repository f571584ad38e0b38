# yaml-language-server: $schema=../../schema/disease.json
name: Infective endocarditis
synonyms:
  - acute bacterial endocarditis
  - bacterial endocarditis
  - endocarditis
  - infectious endocarditis
  - prosthetic valve endocarditis
  - subacute bacterial endocarditis
mondo: MONDO:0000565
icd10cm: [I33, I38]
icd9cm: ["421", {code: "424.90", share: 0.5}]
urgency: emergency
course: acute
causes:
  aortic-regurgitation: 0.25
  complete-heart-block: 0.03
  congestive-heart-failure: 0.25
  intracerebral-hemorrhage: 0.03
  ischemic-stroke: 0.17
  meningitis: 0.02
  mitral-regurgitation: 0.3
  osteomyelitis: 0.05
  sepsis: 0.2
  septic-arthritis: 0.04
risks:
  cardiac-device: 10
  central-venous-catheter: 15
  injection-drug-use: 25
  known-diabetes: 1.4
  known-valve-disease: 15
  known-viral-hepatitis: 2
  on-dialysis: 15
  prior-rheumatic-fever: 10
  prosthetic-valve: 60
  recent-dental-procedure: 10
  urologic-procedure: 4
findings:
  anemia: 0.5
  anorexia: 0.5
  apical-murmur: 0.5
  back-pain: 0.2
  bicuspid-aortic-valve: 0.025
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
  janeway-lesions: 0.2
  joint-pain: 0.2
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
  osler-nodes: 0.2
  petechiae: 0.2
  pleuritic-chest-pain: 0.2
  poor-dentition: 0.2
  positive-blood-culture: 0.985
  proteinuria: 0.2
  pulmonary-infiltrate: 0.2
  rash: 0.2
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
  valve-vegetation: 0.8
  viridans-or-enterococcus: 0.5
  weight-loss: 0.2
