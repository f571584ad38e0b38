# yaml-language-server: $schema=../../schema/disease.json
name: Antiphospholipid syndrome
synonyms:
  - antiphospholipid antibody syndrome
  - APS
  - Hughes syndrome
  - lupus anticoagulant syndrome
mondo: MONDO:8000010
icd10cm: [D68.61]
icd9cm: [{code: "289.81", share: 0.4}, {code: "795.79", share: 0.5}]
urgency: urgent
course: relapsing
causes:
  acute-myocardial-infarction: 0.03
  autoimmune-hemolytic-anemia: 0.05
  budd-chiari-syndrome: 0.007
  deep-vein-thrombosis: 0.35
  ischemic-stroke: 0.15
  pulmonary-embolism: 0.13
  transient-ischemic-attack: 0.07
risks:
  family-autoimmune-disease: 2
  family-thrombosis: 2.5
  known-autoimmune-disease: 4
  known-lupus: 70
  known-thrombophilia: 15
  oral-contraceptive-use: 1.5
  postpartum: 3
  pregnancy: 3
findings:
  abdominal-pain: 0.025
  abnormal-vaginal-bleeding: 0.025
  amaurosis-fugax: 0.025
  ana-positive: 0.5
  anemia: 0.2
  anti-dsdna: 0.025
  anticoagulant-use: 0.2
  antiphospholipid-antibodies: 0.985
  aphasia: 0.025
  arm-weakness: 0.025
  arterial-thrombosis: 0.2
  blue-toes: 0.025
  calf-pain: 0.2
  calf-tenderness: 0.2
  cerebral-infarct: 0.2
  chorea: 0.025
  course-days: 0.5
  course-hours: 0.2
  course-months: 0.5
  course-weeks: 0.2
  digital-gangrene: 0.025
  dysarthria: 0.025
  dyspnea: 0.2
  elevated-blood-pressure: 0.2
  episodic-course: 0.025
  facial-weakness: 0.025
  false-positive-syphilis-test: 0.2
  fatigue: 0.2
  focal-deficit: 0.2
  headache: 0.2
  heart-murmur: 0.025
  hemiparesis: 0.2
  hepatic-vein-occlusion: 0.025
  high-creatinine: 0.025
  high-d-dimer: 0.5
  homans-sign: 0.025
  hypoxemia: 0.025
  infertility: 0.025
  joint-pain: 0.2
  known-migraine: 0.2
  leg-pain: 0.2
  leg-warmth-erythema: 0.2
  leg-weakness: 0.025
  livedo-reticularis: 0.5
  low-complement: 0.025
  low-haptoglobin: 0.025
  malar-rash: 0.025
  mixing-study-uncorrected: 0.5
  nontreponemal-test: 0.2
  obstetric-complication: 0.2
  photosensitivity: 0.025
  pleuritic-chest-pain: 0.2
  portal-vein-thrombosis: 0.025
  positive-coombs: 0.025
  prior-stroke: 0.2
  prior-venous-thromboembolism: 0.5
  prolonged-ptt: 0.8
  proteinuria: 0.025
  pulmonary-artery-filling-defect: 0.2
  raynaud-phenomenon: 0.025
  recurrent-miscarriage: 0.5
  schistocytes: 0.025
  seizure: 0.025
  skin-ulcer: 0.025
  splinter-hemorrhages: 0.025
  sudden-onset: 0.2
  tachycardia: 0.025
  thrombocytopenia: 0.5
  transient-deficit: 0.025
  unilateral-leg-swelling: 0.5
  valve-vegetation: 0.025
  venous-thrombus-on-imaging: 0.5
