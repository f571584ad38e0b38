# yaml-language-server: $schema=../../schema/disease.json
name: Antiphospholipid syndrome
synonyms: [antiphospholipid antibody syndrome, APS, catastrophic antiphospholipid syndrome, Hughes syndrome, lupus anticoagulant syndrome]
mondo: MONDO:8000010
icd10cm: [D68.61]
icd9cm: [{code: "289.81", share: 0.4}, {code: "795.79", share: 0.5}]
expected: 0.00003
ages: {"<15": 0.1, 15-44: 1.7, 45-64: 1, 65+: 0.4}
usual_ages: {from: 19, to: 64}
sexes: {male: 1, female: 3.5}
urgency: urgent
course: relapsing
causes:
  acute-myocardial-infarction: 0.03
  adrenal-hemorrhage: 0.01
  autoimmune-hemolytic-anemia: 0.05
  budd-chiari-syndrome: 0.007
  cerebral-venous-sinus-thrombosis: 0.03
  deep-vein-thrombosis: 0.35
  ischemic-stroke: 0.15
  miscarriage: 0.08
  nonbacterial-thrombotic-endocarditis: 0.05
  pulmonary-embolism: 0.13
  transient-ischemic-attack: 0.07
risks:
  family-autoimmune-disease: 2
  family-thrombosis: 2.5
  known-antiphospholipid-syndrome: 100
  known-autoimmune-disease: 4
  known-lupus: 70
  known-thrombophilia: 15
  oral-contraceptive-use: 1.5
  postpartum: 3
  pregnancy: 3
  previous-preeclampsia: 5
findings:
  abdominal-pain: 0.03
  abnormal-vaginal-bleeding: 0.03
  adrenal-hematoma: 0.02
  amaurosis-fugax: 0.03
  ana-positive: 0.42
  anemia: 0.17
  anti-dsdna: 0.03
  anticoagulant-use: 0.17
  antiphospholipid-antibodies: 0.95
  aphasia: 0.03
  arm-weakness: 0.03
  arterial-thrombosis: 0.17
  blue-toes: 0.03
  calf-pain: 0.17
  calf-tenderness: 0.17
  cerebral-infarct: 0.17
  chorea: 0.03
  course-days: 0.35
  course-hours: 0.2
  course-months: 0.3
  course-weeks: 0.15
  digital-gangrene: 0.03
  dural-sinus-occlusion: 0.04
  dysarthria: 0.03
  dyspnea: 0.17
  elevated-blood-pressure: 0.17
  episodic-course: 0.03
  facial-weakness: 0.03
  false-positive-syphilis-test: 0.17
  fatigue: 0.17
  fetal-growth-restriction: 0.05
  focal-deficit: 0.17
  headache: 0.17
  heart-murmur: 0.03
  hemiparesis: 0.17
  hepatic-vein-occlusion: 0.03
  high-creatinine: 0.03
  high-d-dimer: 0.42
  hypoxemia: 0.03
  joint-pain: 0.17
  known-migraine: 0.17
  leg-pain: 0.17
  leg-warmth-erythema: 0.17
  leg-weakness: 0.03
  limb-artery-occlusion: 0.05
  livedo-reticularis: 0.22
  low-complement: 0.03
  low-haptoglobin: 0.03
  malar-rash: 0.03
  mixing-study-uncorrected: 0.42
  multifocal-infarcts: 0.08
  nontreponemal-test: 0.17
  obstetric-complication: 0.17
  photosensitivity: 0.03
  pleuritic-chest-pain: 0.17
  portal-vein-thrombosis: 0.03
  positive-coombs: 0.03
  prior-stroke: 0.17
  prior-venous-thromboembolism: 0.42
  prolonged-ptt: 0.5
  proteinuria: 0.03
  pulmonary-artery-filling-defect: 0.17
  raynaud-phenomenon: 0.03
  recurrent-miscarriage: 0.25
  recurrent-thrombosis: 0.35
  renal-wedge-defect: 0.03
  schistocytes: 0.03
  seizure: 0.03
  skin-ulcer: 0.03
  splinter-hemorrhages: 0.03
  sudden-onset: 0.17
  tachycardia: 0.03
  thrombocytopenia: 0.28
  thrombosis-at-unusual-site: 0.15
  thrombotic-microangiopathy-histology: 0.06
  transient-deficit: 0.03
  unilateral-leg-swelling: 0.42
  valve-vegetation: 0.08
  venous-thrombus-on-imaging: 0.42
  cognitive-decline: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
